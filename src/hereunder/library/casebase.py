"""The cases of a library: `Library.cases`."""

import builtins
from dataclasses import replace
from pathlib import Path
from typing import Literal

from hereunder.errors import InputError, NotFoundError
from hereunder.library.importing import embedded
from hereunder.library.parts import Parts
from hereunder.methods.cbr import with_entities
from hereunder.methods.run import in_order
from hereunder.models.cache import clear_replies
from hereunder.settings import PAPER_WEIGHTS, require_count, require_weights
from hereunder.types.answers import Question
from hereunder.types.cases import Case, CaseImportReport, CaseSearchResult
from hereunder.types.questions import as_question


class Casebase:
    def __init__(self, parts: Parts) -> None:
        self._parts = parts

    def add(self, path: str | Path) -> CaseImportReport:
        """Import a file of cases. An edited case replaces the one that has its id."""
        from hereunder.readers.cases import read_cases

        parts, warnings = self._parts, list[str]()
        cases = read_cases(Path(path))
        changed, _ = self._changes(path, cases)
        complete = []
        for case in in_order(lambda case: with_entities(case, parts.model, warnings), changed):
            complete.append(case)
            parts.progress("Finding entities", len(complete), len(changed))
        store = parts.store(create=True)
        with store.turn():
            changed, replaced = self._changes(path, complete)
            if changed:
                store.put_cases(changed)
        if replaced:
            clear_replies(parts.replies)
        warnings += embedded(parts.case_finder().embed_cases)
        unchanged = len(cases) - len(changed)
        return CaseImportReport(len(changed) - replaced, replaced, unchanged, tuple(warnings))

    def list(self) -> builtins.list[Case]:
        return self._parts.store().cases()

    def remove(self, case_id: str) -> None:
        """Delete a case with its index entries, its vectors and every cached reply."""
        if all(case.id != case_id for case in self.list()):
            raise NotFoundError(f"The library has no case {case_id!r}. See `hereunder cases list`.")
        self._parts.store().remove_cases([case_id])
        clear_replies(self._parts.replies)

    def search(
        self,
        query: str | Question,
        *,
        k: int = 3,
        method: Literal["auto", "cbr", "words"] = "auto",
        weights: tuple[float, float, float] = PAPER_WEIGHTS,
    ) -> CaseSearchResult:
        """Similar cases: issue by issue, by CBR-RAG's similarity with `weights`, or by BM25."""
        require_count(k)
        require_weights(weights)
        question, finder = as_question(query), self._parts.case_finder()
        if not self._parts.store().count("cases"):
            return CaseSearchResult((), ("The library holds no cases.",))
        if method == "auto":
            return finder.similar(question, (), k)[0]
        if method == "cbr":
            return finder.by_paper(question.whole, weights, k)
        if method == "words":
            return CaseSearchResult(tuple(finder.by_words(question.whole, k)))
        raise InputError(f"Unknown method {method!r}. Choose from auto, cbr, words.")

    def _changes(
        self, path: str | Path, cases: builtins.list[Case]
    ) -> tuple[builtins.list[Case], int]:
        """Those that the library lacks in this form, and how many of them replace a case."""
        held = {case.id: case for case in self.list()} if self._parts.exists() else {}
        changed = [case for case in cases if not _is_held(case, held.get(case.id))]
        pairs = [(case, held[case.id]) for case in changed if case.id in held]
        # Many spreadsheets number their rows from 1, so an id alone does not show an edit.
        if others := [a.id for a, b in pairs if a.question != b.question and a.answer != b.answer]:
            raise InputError(
                f"{path}: the library has other cases with the ids {', '.join(others[:5])}. "
                "Give these new ids, or remove those cases first. Nothing was added."
            )
        return changed, len(pairs)


def _is_held(case: Case, held: Case | None) -> bool:
    return held is not None and replace(case, entities=case.entities or held.entities) == held
