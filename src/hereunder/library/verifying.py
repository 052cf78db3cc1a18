"""Checking a text or a file against the library."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from pathlib import Path

import numpy as np

from hereunder.answering.trust import is_trusted
from hereunder.errors import InputError
from hereunder.library.casebase import Casebase
from hereunder.library.outputs import require_not_input, require_not_source
from hereunder.library.resources import Resources
from hereunder.library.snapshot import Snapshot
from hereunder.models.builtin import ENGLISH
from hereunder.types.answers import Question, Verification
from hereunder.types.law import Provision, Upload

_CANDIDATES = 6
_UNLIKE, _ALIKE = 0.3, 0.9  # the encoder's scores for unrelated texts and for close paraphrases


def verify_file(
    resources: Resources, source: str | Path | Upload, as_of: date | None, output: str | Path | None
) -> Verification:
    """`output` gets a copy of a Word document, with a comment at each finding."""
    from hereunder.readers import read_text

    file = source if isinstance(source, Upload) else Path(source)
    text = read_text(file)
    if output is None:
        return verify_text(resources, text, as_of, "")
    from hereunder.checking.comments import commented, require_word

    content, target = file.content if isinstance(file, Upload) else file.read_bytes(), Path(output)
    require_word(content)
    if target.suffix.lower() != ".docx":
        raise InputError(f"The copy with comments is a Word document, so name it .docx: {target}")
    require_not_input(target, [file if isinstance(file, Path) else None])
    require_not_source(target, resources.store().documents, resources.store().cases)
    verification = verify_text(resources, text, as_of, "")
    try:
        target.write_bytes(commented(content, text, verification))
    except OSError as error:
        raise InputError(f"{target} cannot be written to: {error.strerror}.") from None
    return verification


def verify_text(resources: Resources, text: str, as_of: date | None, facts: str) -> Verification:
    from hereunder.checking import meaning, verify

    model = resources.model if resources.model and is_trusted(resources.model) else None

    def check(snapshot: Snapshot) -> Verification:
        catalog = snapshot.catalog(as_of)

        def candidates(claim: str) -> list[Provision]:
            found = snapshot.finder(catalog).search(Question(claim), _CANDIDATES)
            return [hit.provision for hit in found.hits]

        search = meaning.Search(candidates, _similarity if resources.encoder else None)
        return verify.verify_text(
            text, catalog, lambda: Casebase(resources).list(as_of=as_of), facts, search, model
        )

    verification = resources.retry_on_change(check)
    if resources.model and not model:
        warning = f"{resources.model.name} failed a short test of reading law, so it took no part."
        return replace(verification, warnings=(*verification.warnings, warning))
    return verification


def _similarity(claim: str, passages: Sequence[str], language: str) -> list[float]:
    """By late interaction: each token of the claim takes its best match in a passage."""
    encoder = ENGLISH.for_language(language)
    (query,) = encoder.queries([claim])
    tokens, weights = query.token_vectors(), query.importance / query.importance.sum()
    scores = [
        weights @ (tokens @ passage.token_vectors().T).max(axis=1)
        for passage in encoder.passages(passages)
    ]
    return [float(np.clip((score - _UNLIKE) / (_ALIKE - _UNLIKE), 0, 1)) for score in scores]
