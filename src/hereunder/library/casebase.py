"""The cases of a library: `Library.cases`."""

import builtins
import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import date
from pathlib import Path
from secrets import token_hex
from typing import Any, Literal, get_args

from hereunder.cases.links import CaseLinks
from hereunder.cases.relinking import relink_cases
from hereunder.errors import InputError, NotFoundError
from hereunder.library.resources import Resources
from hereunder.models.cache import clear_replies
from hereunder.settings import PAPER_WEIGHTS, require_count, require_weights
from hereunder.types.answers import Answer, Question
from hereunder.types.cases import (
    Case,
    CaseDrafts,
    CaseFormat,
    CaseImportReport,
    CaseSearchResult,
    CaseStatus,
    DateOrder,
)
from hereunder.types.law import Upload
from hereunder.types.questions import as_question

_CARRIED = ("tags", "author", "source", "url", "extra", "imported")  # through a second approval


class Casebase:
    """Every case that it returns has `stale` filled."""

    def __init__(self, resources: Resources) -> None:
        self._resources = resources

    def add(
        self,
        path: str | Path | Upload,
        *,
        columns: Mapping[str, str] | None = None,
        date_order: DateOrder | None = None,
        dry_run: bool = False,
        overwrite: bool = False,
    ) -> CaseImportReport:
        """Import a file of cases. `columns` gives the header of a field, or "" for none.

        A rerun leaves alone what was edited or deleted in the library, unless told to `overwrite`.
        """
        from hereunder.cases.reading import read_case_file
        from hereunder.library.case_import import import_cases

        is_path = not isinstance(path, Upload)
        file = read_case_file(path if isinstance(path, Upload) else Path(path), columns, date_order)
        return import_cases(self._resources, file, is_path, dry_run, overwrite)

    def list(
        self,
        *,
        tag: str | None = None,
        matter: str | None = None,
        status: CaseStatus | None = "approved",
        as_of: date | None = None,
    ) -> builtins.list[Case]:
        """With a `status` of None, drafts too. Tags and matters match in any letter case."""
        if status not in (None, *get_args(CaseStatus)):
            raise InputError(f"A case is approved or a draft, not {status!r}.")
        cases = [
            case
            for case in self._resources.store().cases()
            if status in (None, case.status)
            and _has(case.tags, tag)
            and _has([case.matter], matter)
        ]
        return self._marked(cases, as_of)

    def get(self, case_id: str, *, as_of: date | None = None) -> Case:
        return self._marked([self._held(case_id)], as_of)[0]

    def stale(self, as_of: date | None = None) -> builtins.list[Case]:
        """The cases that rely on a provision which has been amended, repealed or removed."""
        return [case for case in self.list(as_of=as_of) if case.stale]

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
        question, finder = as_question(query), self._resources.snapshot().case_finder()
        if not self._resources.store().count("cases"):
            return CaseSearchResult((), ("The library holds no cases.",))
        if method == "auto":
            return finder.similar(question, (), k)[0]
        if method == "cbr":
            return finder.by_paper(question.whole, weights, k)
        if method == "words":
            return CaseSearchResult(tuple(finder.by_words(question.whole, k)))
        raise InputError(f"Unknown method {method!r}. Choose from auto, cbr, words.")

    def retain(
        self,
        question: str,
        answer: str,
        *,
        rests_on: Iterable[str] = (),
        as_of: date | None = None,
        **fields: Any,
    ) -> Case:
        """Keep an answer that a person has approved, under the law of `as_of`.

        `rests_on` takes citations and ids. `fields` are those of `edit`, such as `facts` or `tags`.
        """
        from hereunder.cases.importing import with_origin
        from hereunder.library.case_revision import checked, revised

        given = {"date": date.today(), **fields, "rests_on": rests_on}
        case = revised(Case("", "", ""), given | {"question": question, "answer": answer})
        store = self._resources.store(create=True)
        with store.write_lock():
            relink_cases(store, self._resources.progress)
            case = self._named(checked(case, None, self._resources.snapshot().catalog(as_of)))
            store.put_cases([with_origin(case)])
        return self.get(case.id)

    def approve(
        self,
        what: str | Answer,
        *,
        answer: str | None = None,
        swap: Mapping[Any, str] | None = None,
        **fields: Any,
    ) -> Case:
        """Approve the draft with this id, or keep an `Answer` as a case.

        `answer` is the corrected text. `swap` maps an issue's number (from 1) or its provision to
        the provision that should govern. `fields` are those of `edit`.
        """
        from hereunder.library.case_revision import corrected

        if isinstance(what, Answer):
            text, rests_on = corrected(
                what, answer, swap or {}, self._resources.snapshot().catalog(what.as_of)
            )
            fields = {"question": what.question, "facts": what.facts, "rests_on": rests_on} | fields
            return self.retain(answer=text, as_of=what.as_of, **fields)
        changes = fields if answer is None else fields | {"answer": answer}
        return self._change(
            what, lambda case, _: replace(self._edited(case, changes, swap), status="approved")
        )

    def edit(
        self, case_id: str, /, *, swap: Mapping[Any, str] | None = None, **fields: Any
    ) -> Case:
        """Change fields, or `swap` what it rests on. A stale case stays so until confirmed."""
        return self._change(case_id, lambda case, _: self._edited(case, fields, swap))

    def confirm(self, case_id: str) -> Case:
        """Record that the case holds under the law as it is worded today."""
        return self._change(case_id, lambda case, links: links.confirmed(case))

    def remove(self, case_id: str, *others: str) -> None:
        """Delete cases with their index entries, their vectors and every cached reply."""
        from hereunder.cases.importing import remember_deletion

        store = self._resources.store()
        with store.write_lock():
            cases = [self._held(each) for each in (case_id, *others)]
            remember_deletion(store, cases)
            store.remove_cases([case.id for case in cases])
        clear_replies(self._resources.replies)

    def export(self, path: str | Path, **filters: Any) -> int:
        """Write cases in the format that the suffix names, and say how many. Drafts are marked."""
        from hereunder.cases.export import exported
        from hereunder.cases.importing import came_from

        cases, file = self.list(**{"status": None, **filters}), Path(path)
        if os.path.isfile(file) and came_from(self._resources.store().cases(), file):
            raise InputError(f"{file}: cases were imported from it. Export to another file.")
        content = exported(cases, file.suffix.lower().lstrip("."))
        try:
            file.write_bytes(content)
        except OSError as error:
            raise InputError(f"{file}: cannot be written ({error.strerror}).") from None
        return len(cases)

    def export_bytes(self, format: CaseFormat, **filters: Any) -> bytes:
        """`filters` are those of `list`."""
        from hereunder.cases.export import exported

        return exported(self.list(**{"status": None, **filters}), format)

    def draft(self, document: str | Path | Upload, *, count: int = 5, **fields: Any) -> CaseDrafts:
        """Have the model propose cases from a law of the library or from a file, as drafts."""
        from hereunder.library.case_drafting import drafted

        require_count(count)
        found = drafted(self._resources, document, count, fields)
        return replace(found, cases=tuple(self._marked(found.cases)))

    def _held(self, case_id: str) -> Case:
        if not (found := self._resources.store().cases([case_id])):
            raise NotFoundError(f"The library has no case {case_id!r}. See `hereunder cases list`.")
        return found[0]

    def _marked(self, cases: Sequence[Case], as_of: date | None = None) -> builtins.list[Case]:
        if not cases:
            return []
        snapshot = self._resources.snapshot()
        return [*map(snapshot.links(snapshot.catalog(as_of)).marked, cases)]

    def _named(self, case: Case) -> Case:
        """Approving the same answer twice keeps one case, and never replaces another."""
        from hereunder.cases.reading import content_id

        for held in self._resources.store().cases([case_id := content_id(case)]):
            if (held.whole, held.matter) != (case.whole, case.matter):
                return replace(case, id=token_hex(6))
            case = replace(case, **{n: getattr(case, n) or getattr(held, n) for n in _CARRIED})
        return replace(case, id=case_id)

    def _edited(
        self, case: Case, fields: Mapping[str, Any], swap: Mapping[Any, str] | None
    ) -> Case:
        from hereunder.library.case_revision import checked, revised, swapped

        catalog = self._resources.snapshot().catalog()
        return checked(swapped(revised(case, fields), swap or {}, catalog), case, catalog)

    def _change(self, case_id: str, change: Callable[[Case, CaseLinks], Case]) -> Case:
        from hereunder.cases.importing import with_origin

        store = self._resources.store()
        with store.write_lock():
            relink_cases(store, self._resources.progress)
            links = CaseLinks(self._resources.snapshot().catalog())
            held = with_origin(self._held(case_id))
            if (case := change(held, links)) != held:
                store.put_cases([case])
        if (case.whole, case.entities) != (held.whole, held.entities):
            clear_replies(self._resources.replies)
        return self.get(case_id)


def _has(values: Iterable[str], wanted: str | None) -> bool:
    return not wanted or wanted.casefold().split() in (v.casefold().split() for v in values)
