"""The cases of a library: `Library.cases`."""

import builtins
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import Any, Literal

from hereunder.cases.digests import content_digest, digest
from hereunder.cases.filters import CaseFilter, ordered
from hereunder.cases.links import CaseLinks
from hereunder.cases.relinking import relink_cases
from hereunder.catalog import Catalog
from hereunder.errors import ConflictError, InputError, NotFoundError
from hereunder.library.resources import Resources
from hereunder.models.cache import clear_replies
from hereunder.settings import PAPER_WEIGHTS, require_count, require_weights
from hereunder.types.answers import Answer, Question
from hereunder.types.cases import (
    Case,
    CaseDrafts,
    CaseFormat,
    CaseImportReport,
    CasePage,
    CaseSearchResult,
    CaseStatus,
    DateOrder,
)
from hereunder.types.law import Upload
from hereunder.types.questions import as_question

_CARRIED = ("date", "author", "source", "url", "extra", "imported")  # through a second approval


class Casebase:
    """Every case that it returns has `stale` and `version` filled.

    A write that is `based_on` a version raises ConflictError if that is no longer the case's.
    """

    def __init__(self, resources: Resources) -> None:
        self._resources = resources

    def add(
        self,
        path: str | Path | Upload,
        *,
        columns: Mapping[str, str] | None = None,
        date_order: DateOrder | None = None,
        sheet: str | None = None,
        header_row: int | None = None,
        dry_run: bool = False,
        overwrite: bool = False,
        based_on: str | None = None,
    ) -> CaseImportReport:
        """Import a file of cases. `columns` gives the header of a field, or "" for none.

        A rerun leaves alone what was edited or deleted in the library, unless told to `overwrite`.
        `based_on` is the `version` of a dry run, and refuses an import that would now differ.
        """
        from hereunder.cases.layout import Layout
        from hereunder.library.case_import import import_cases

        layout = Layout(dict(columns or {}), date_order, sheet, header_row)
        source = path if isinstance(path, Upload) else Path(path)
        return import_cases(self._resources, source, layout, dry_run, overwrite, based_on)

    def list(
        self,
        *,
        status: CaseStatus | None = "approved",
        as_of: date | None = None,
        sort: str | None = None,
        **filters: Any,
    ) -> builtins.list[Case]:
        """With a `status` of None, drafts too. `filters` are the fields of `CaseFilter`."""
        found = self._matching(CaseFilter(status=status, **filters), as_of)
        return [*map(_versioned, ordered(found, sort))]

    def page(self, offset: int, limit: int, *, sort: str | None = None, **filters: Any) -> CasePage:
        """Part of `list`, drafts included, with what there is to filter by."""
        wanted, every = CaseFilter(**filters), self._matching(CaseFilter())
        found = ordered(self._matching(wanted, among=every), sort)
        return CasePage(
            total=len(found),
            offset=offset,
            cases=[*map(_versioned, found[offset : offset + limit])],
            tags=sorted({tag for case in every for tag in case.tags}),
            matters=sorted({case.matter for case in every} - {""}),
            authors=sorted({case.author for case in every} - {""}),
            drafts=sum(case.status == "draft" for case in every),
            stale=sum(bool(case.stale) for case in every),
        )

    def get(self, case_id: str, *, as_of: date | None = None) -> Case:
        return _versioned(self._marked([self._held(case_id)], as_of)[0])

    def stale(self, as_of: date | None = None) -> builtins.list[Case]:
        """The cases that rely on a provision which has been amended, repealed or removed."""
        return self.list(as_of=as_of, stale=True)

    def search(
        self,
        query: str | Question,
        *,
        k: int = 3,
        method: Literal["auto", "cbr", "words"] = "auto",
        weights: tuple[float, float, float] = PAPER_WEIGHTS,
        **filters: Any,
    ) -> CaseSearchResult:
        """Similar cases: issue by issue, by CBR-RAG's similarity with `weights`, or by BM25.

        `filters` are those of `list`.
        """
        require_count(k)
        require_weights(weights)
        if method not in ("auto", "cbr", "words"):
            raise InputError(f"Unknown method {method!r}. Choose from auto, cbr, words.")
        question, wanted, only = as_question(query), CaseFilter(**filters), None
        if not self._resources.store().count("cases"):
            return CaseSearchResult((), ("The library holds no cases.",))
        if wanted != CaseFilter():
            only = {case.id for case in self._matching(wanted) if case.status == "approved"}
            if not only:
                return CaseSearchResult((), ("No approved case passes the filter.",))
        finder = self._resources.snapshot().case_finder(only=only)
        if method == "auto":
            found = finder.similar(question, (), k)[0]
        elif method == "cbr":
            found = finder.by_paper(question.whole, weights, k)
        else:
            found = CaseSearchResult(tuple(finder.by_words(question.whole, k)))
        return replace(found, hits=tuple(replace(h, case=_versioned(h.case)) for h in found.hits))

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
        given = fields | {"question": question, "answer": answer, "rests_on": rests_on}
        return self._retained(lambda _: given, as_of)

    def approve(
        self,
        what: str | Answer,
        *,
        answer: str | None = None,
        swap: Mapping[Any, str] | None = None,
        based_on: str | None = None,
        **fields: Any,
    ) -> Case:
        """Approve the draft with this id, or keep an `Answer` as a case.

        `answer` is the corrected text. `swap` maps an issue's number (from 1) or its provision to
        the provision that should govern. `fields` are those of `edit`.
        """
        from hereunder.library.case_revision import corrected

        if isinstance(what, str):
            changes = fields if answer is None else fields | {"answer": answer}
            return self.edit(what, swap=swap, based_on=based_on, **changes | {"status": "approved"})

        if isinstance(fields.get("rests_on"), Iterator):
            fields["rests_on"] = tuple(fields["rests_on"])

        def given(catalog: Catalog) -> dict[str, Any]:
            text, rests_on = corrected(what, answer, swap or {}, catalog, fields.get("rests_on"))
            asked = {"question": what.question, "facts": what.facts}
            return asked | {"answer": text, "rests_on": rests_on} | fields

        return self._retained(given, what.as_of)

    def edit(
        self,
        case_id: str,
        /,
        *,
        swap: Mapping[Any, str] | None = None,
        based_on: str | None = None,
        **fields: Any,
    ) -> Case:
        """Change fields, or `swap` what it rests on. A stale case stays so until confirmed."""
        return self._change(case_id, based_on, lambda case, _: self._edited(case, fields, swap))

    def confirm(self, case_id: str, *, based_on: str | None = None) -> Case:
        """Record that the case holds under the law as it is worded today."""
        return self._change(case_id, based_on, lambda case, links: links.confirmed(case))

    def remove(self, case_id: str, *others: str, based_on: str | None = None) -> None:
        """Delete cases with their index entries, their vectors and every cached reply."""
        from hereunder.cases.importing import remember_deletion

        store = self._resources.store()
        with store.write_lock():
            self._require_version(case_id, based_on)
            cases = [self._held(each) for each in (case_id, *others)]
            remember_deletion(store, cases)
            store.remove_cases([case.id for case in cases])
        clear_replies(self._resources.replies)

    def export(self, path: str | Path, **filters: Any) -> int:
        """Write cases in the format that the suffix names, and say how many. Drafts are marked."""
        from hereunder.cases.export import exported
        from hereunder.library.outputs import require_not_source

        cases, file = self.list(**{"status": None, **filters}), Path(path)
        store = self._resources.store()
        require_not_source(file, store.documents, store.cases)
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
        return replace(found, cases=tuple(map(_versioned, self._marked(found.cases))))

    def _held(self, case_id: str) -> Case:
        if not (found := self._resources.store().cases([case_id])):
            raise NotFoundError(f"The library has no case {case_id!r}. See `hereunder cases list`.")
        return found[0]

    def _marked(self, cases: Sequence[Case], as_of: date | None = None) -> builtins.list[Case]:
        if not cases:
            return []
        snapshot = self._resources.snapshot()
        return [*map(snapshot.links(snapshot.catalog(as_of)).marked, cases)]

    def _matching(
        self, wanted: CaseFilter, as_of: date | None = None, among: Sequence[Case] | None = None
    ) -> builtins.list[Case]:
        """Of those stored, or `among` some that are marked already."""
        found = [
            *filter(wanted.admits, self._resources.store().cases() if among is None else among)
        ]
        found = self._marked(found, as_of) if among is None else found
        return [case for case in found if case.stale or not wanted.stale]

    def _require_version(self, case_id: str, based_on: str | None) -> None:
        """Call it under the write lock."""
        if based_on is not None and (now := self.get(case_id)).version != based_on:
            raise ConflictError(
                f"Case {case_id}, or the law that it rests on, has changed since you read it. "
                "Nothing was saved. Read it as it is now, and try again.",
                now,
            )

    def _retained(self, fields: Callable[[Catalog], Mapping[str, Any]], as_of: date | None) -> Case:
        """The fields are worked out under the lock, so that no amendment comes in between."""
        from hereunder.cases.importing import with_origin
        from hereunder.library.case_revision import checked, revised

        store = self._resources.store(create=True)
        with store.write_lock():
            relink_cases(store, self._resources.progress)
            catalog = self._resources.snapshot().catalog(as_of)
            given = fields(catalog)
            case = self._named(checked(revised(Case("", "", ""), given), None, catalog))
            if not case.date and "date" not in given:
                case = replace(case, date=date.today())
            store.put_cases([with_origin(case)])
            return self.get(case.id)

    def _named(self, case: Case) -> Case:
        """Approving the same answer twice keeps one case, and never replaces another."""
        from hereunder.cases.reading import content_id

        case_id = content_id(case)
        while found := self._resources.store().cases([case_id]):
            if ((held := found[0]).whole, held.matter) == (case.whole, case.matter):
                kept = {name: getattr(case, name) or getattr(held, name) for name in _CARRIED}
                tags = tuple(dict.fromkeys(held.tags + case.tags))
                return replace(case, **kept, id=case_id, tags=tags, position=held.place_in_list)
            case_id = digest(case_id, case.whole, case.matter)[:12]
        return replace(case, id=case_id)

    def _edited(
        self, case: Case, fields: Mapping[str, Any], swap: Mapping[Any, str] | None
    ) -> Case:
        from hereunder.library.case_revision import checked, revised, swapped

        catalog = self._resources.snapshot().catalog()
        return checked(swapped(revised(case, fields), swap or {}, catalog), case, catalog)

    def _change(
        self, case_id: str, based_on: str | None, change: Callable[[Case, CaseLinks], Case]
    ) -> Case:
        from hereunder.cases.importing import with_origin

        store = self._resources.store()
        with store.write_lock():
            relink_cases(store, self._resources.progress)
            self._require_version(case_id, based_on)
            links = CaseLinks(self._resources.snapshot().catalog())
            held = with_origin(self._held(case_id))
            if (case := change(held, links)) != held:
                store.put_cases([replace(case, position=held.place_in_list)])
            saved = self.get(case_id)  # under the lock, or its version might be another's write
        if (case.whole, case.entities) != (held.whole, held.entities):
            clear_replies(self._resources.replies)
        return saved


def _versioned(case: Case) -> Case:
    changes = [(change.kind, change.old_text, change.new_text) for change in case.stale]
    return replace(case, version=digest(content_digest(case), case.confirmed, changes))
