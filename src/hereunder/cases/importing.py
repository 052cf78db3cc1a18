"""Bringing cases in: which rows are new, which are edits, and which the library has already."""

import os
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from hashlib import blake2b
from pathlib import Path

import orjson

from hereunder.cases.reading import CaseFile, content_id
from hereunder.cases.rows import CaseRow
from hereunder.errors import InputError
from hereunder.protocols import Store
from hereunder.types.cases import Case, CaseImportReport, RejectedRow

_DELETED = "deleted cases"  # a setting: digests by which their rows are known in a rerun
_MOST_NAMED = 5
_ROW, _CONTENT = 1, 2  # the places in `Case.imported`, after its file
_TELLING = 100  # bytes of an answer that two cases would not share by chance


def with_origin(case: Case) -> Case:
    """So that a later edit of it can be told from an edit of its row."""
    return case if case.imported else replace(case, imported=("", "", _content(case)))


def origin_of(source: str | Path, is_path: bool = True) -> str:
    return _digest(os.path.realpath(source) if is_path else str(source))


def came_from(cases: Iterable[Case], file: Path) -> bool:
    origin = (origin_of(file),)
    return any(case.imported[:1] == origin for case in cases)


def remember_deletion(store: Store, cases: Iterable[Case]) -> None:
    if rows := [case.imported[_ROW] for case in cases if case.imported and case.imported[_ROW]]:
        store.put_setting(_DELETED, " ".join(sorted(_deleted(store).union(rows))))


def _deleted(store: Store | None) -> set[str]:
    return set((store.setting(_DELETED) or "").split()) if store else set()


class CaseImportPlan:
    def __init__(self, store: Store | None, file: CaseFile, origin: str, overwrite: bool) -> None:
        self.revision = store.revision() if store else None
        self._file, self._origin, self._overwrite = file, origin, overwrite
        self._has_laws = bool(store and store.documents())
        self._held = {case.id: case for case in store.cases()} if store else {}
        self._deleted = set() if overwrite else _deleted(store)
        self.changed: list[Case] = []
        self.counts = Counter[str]()
        self._rejected = list(file.rejected)
        self._clashes: list[str] = []
        rows = self._distinct()
        self._claimed = {case.id for _, case in rows if case.source_id}
        earlier = self._earlier([case for _, case in rows if not case.source_id])
        for row, case in rows:
            held = self._held.get(case.id) if case.source_id else earlier.get(case.imported)
            self._place(row, case, held)
        # Many spreadsheets number their rows from 1, so an id alone does not show an edit.
        if self._clashes:
            raise InputError(
                f"{file.source}: the library has other cases with the ids "
                f"{', '.join(self._clashes[:_MOST_NAMED])}. Import these without their ids "
                "(--column id=), or in place of those (--overwrite). Nothing was added."
            )

    def _distinct(self) -> list[tuple[CaseRow, Case]]:
        first: dict[str, tuple[CaseRow, Case]] = {}
        unnumbered = {case.id for case in self._held.values() if not case.source_id}
        for row, case in self._file.cases:
            if case.id not in self._held and (before := content_id(case)) in unnumbered:
                unnumbered.remove(before)  # it was imported before its file had ids
                case = replace(case, id=before, source_id=None, extra=case.extra | {"id": case.id})
            content = _content(case)
            case = replace(case, imported=(self._origin, self._row_of(case), content))
            used, other = first.setdefault(case.id if case.source_id else content, (row, case))
            if used is not row and other.imported == case.imported:
                self.counts["duplicates"] += 1
            elif used is not row:
                where = f"line {used.line}" + f" of sheet {used.sheet}" * bool(used.sheet)
                fix = "Change one, or import without ids (--column id=)."
                self._reject(row, f"the id {case.id!r} is already used on {where}. {fix}")
        return list(first.values())

    def _row_of(self, case: Case) -> str:
        """What stays the same when the answer in a row is edited."""
        known_by = case.source_id or (case.facts, case.matter, case.date)
        return _digest(self._origin, case.question, known_by)

    def _earlier(self, rows: list[Case]) -> dict[tuple[str, ...], Case]:
        """The case that each row without an id was, by the surest sign that there is."""
        by_content, by_row, numbered = {}, defaultdict(list), {}
        for held in self._held.values():
            if held.imported and not held.source_id:
                by_content[held.imported[_CONTENT]] = held
                by_row[held.imported[_ROW]].append(held)
            elif rows and self._is_ours(held):  # the file was imported with its ids before
                numbered[content_id(held)] = held
        rivals = Counter(case.imported[_ROW] for case in rows)

        def same_words(case: Case) -> Case | None:
            held = self._held.get(case.id) or numbered.get(case.id)
            is_same_file = held and held.imported[:1] in ((), (self._origin,))
            return held if held and (is_same_file or held.matter == case.matter) else None

        def same_question(case: Case) -> Case | None:
            held = by_row[case.imported[_ROW]]
            return held[0] if len(held) == rivals[case.imported[_ROW]] == 1 else None

        found: dict[tuple[str, ...], Case] = {}
        for sign in (lambda c: by_content.get(c.imported[_CONTENT]), same_words, same_question):
            for case in rows:
                was = None if case.imported in found else sign(case)
                if was and was.id not in self._claimed:
                    found[case.imported] = was
                    self._claimed.add(was.id)
        return found

    def _place(self, row: CaseRow, case: Case, held: Case | None) -> None:
        if held is None and case.imported[_ROW] in self._deleted:
            self.counts["deleted"] += 1
            return
        if held is None:
            if not case.source_id and (case.id in self._held or case.id in self._claimed):
                case = replace(case, id=case.imported[_CONTENT][:12])
            self._claimed.add(case.id)
            self._change("added", case)
            return
        now = _content(held)
        last = held.imported[_CONTENT] if held.imported else now
        if case.imported[_CONTENT] == now and case.entities in ((), held.entities):
            self.counts["unchanged"] += 1
        elif self._overwrite:
            self._replace(case, held)
        elif case.imported[_CONTENT] == last != now:
            self.counts.update(["unchanged", "edited"])
        elif self._is_another(case, held):
            self._clashes.append(case.id)
        elif last != now:
            self._reject(
                row,
                f"case {held.id} was edited in the library, and its row has changed too. "
                "Use --overwrite to take the row.",
            )
        else:
            self._replace(case, held)

    def _is_ours(self, held: Case) -> bool:
        return held.imported[:1] == (self._origin,)

    def _is_another(self, case: Case, held: Case) -> bool:
        """Whether a row shares an id with the case by chance, as it may a "Yes" or a question."""
        if not case.source_id or held.imported[1:2] == case.imported[1:2]:
            return False
        if case.answer == held.answer:
            is_telling = self._is_ours(held) or len(case.answer.encode()) >= _TELLING
            return case.question != held.question and not is_telling
        settings = (case.matter, held.matter), (case.facts, held.facts)
        is_elsewhere = any(new and old and new != old for new, old in settings)
        return case.question != held.question or (is_elsewhere and not self._is_ours(held))

    def _replace(self, case: Case, held: Case) -> None:
        if not self._is_another(case, held):
            links, confirmed = case.links or held.links, case.confirmed or held.confirmed
            case = replace(case, links=links, confirmed=confirmed)
        entities = case.entities or (held.entities if held.support == case.support else ())
        self._change("replaced", replace(case, id=held.id, entities=entities))

    def _change(self, outcome: str, case: Case) -> None:
        self.counts[outcome] += 1
        self.changed.append(case)

    def _reject(self, row: CaseRow, cause: str) -> None:
        self._rejected.append(RejectedRow(row.line, cause, row.sheet))

    def report(self, linked: Sequence[Case], warnings: Sequence[str] = ()) -> CaseImportReport:
        file, counts = self._file, self.counts
        return CaseImportReport(
            *(counts["added"], counts["replaced"], counts["unchanged"]),
            warnings=(*file.warnings, *self._warnings(linked), *warnings),
            rows=len(file.cases) + len(file.rejected),
            duplicates=counts["duplicates"],
            deleted=counts["deleted"],
            rejected=tuple(sorted(self._rejected, key=lambda row: (row.sheet, row.line))),
            columns=file.columns,
            other_columns=tuple(file.other_columns),
        )

    def _warnings(self, linked: Sequence[Case]) -> Iterable[str]:
        if edited := self.counts["edited"]:
            yield f"Edits made in the library were kept, in {edited:,} of the cases."
        if deleted := self.counts["deleted"]:
            yield f"You deleted {deleted:,} of these cases before. --overwrite brings them back."
        ours = (c.id for c in self._held.values() if self._is_ours(c))
        if left := [case_id for case_id in ours if case_id not in self._claimed]:
            yield f"These cases are no longer in the file, and stay in the library: {_some(left)}."
        unlinked = list(dict.fromkeys(u for case in linked for u in case.unlinked))
        if unlinked and self._has_laws:
            yield f"These citations name nothing in the library yet: {_some(unlinked)}."


def _some(names: Sequence[str]) -> str:
    more = f" and {len(names) - _MOST_NAMED:,} more" * (len(names) > _MOST_NAMED)
    return "; ".join(name[:80] for name in names[:_MOST_NAMED]) + more


def _content(case: Case) -> str:
    """Of all that a row says and that the library does not work out."""
    return _digest(
        *(case.question, case.answer, case.facts, case.support, case.source, case.url),
        *(case.rests_on, case.date, case.author, case.matter, case.tags, case.status, case.extra),
    )


def _digest(*values: object) -> str:
    return blake2b(orjson.dumps(values, option=orjson.OPT_SORT_KEYS), digest_size=10).hexdigest()
