"""Bringing cases in: which rows are new, which are edits, and which the library has already."""

import os
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from hereunder.cases.columns import EXTRA
from hereunder.cases.digests import content_digest, digest
from hereunder.cases.reading import CaseFile, content_id
from hereunder.cases.rows import CaseRow
from hereunder.errors import ConflictError
from hereunder.protocols import Store
from hereunder.types.cases import Case, CaseImportReport, RejectedRow

_DELETED = "deleted cases"  # a setting: digests by which their rows are known in a rerun
_MOST_NAMED = 5
_ROW, _CONTENT = 1, 2  # the places in `Case.imported`, after its file
_KEPT = "facts support source url rests_on date author matter tags status".split()
_TELLING = 100  # bytes of an answer that two cases would not share by chance


def with_origin(case: Case) -> Case:
    """So that a later edit of it can be told from an edit of its row."""
    return case if case.imported else replace(case, imported=("", "", content_digest(case)))


def origin_of(source: str | Path, is_path: bool = True) -> str:
    return digest(os.path.realpath(source) if is_path else str(source))


def came_from(cases: Iterable[Case], file: Path) -> bool:
    origin = (origin_of(file),)
    return any(case.imported[:1] == origin for case in cases)


def remember_deletion(store: Store, cases: Iterable[Case]) -> None:
    if rows := [case.imported[_ROW] for case in cases if case.imported and case.imported[_ROW]]:
        store.put_setting(_DELETED, " ".join(sorted(_deleted(store).union(rows))))


def _deleted(store: Store | None) -> set[str]:
    return set((store.setting(_DELETED) or "").split()) if store else set()


class CaseImportPlan:
    def __init__(
        self, store: Store | None, file: CaseFile, origin: str, is_path: bool, overwrite: bool
    ) -> None:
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
        # A name shows nothing, and a path little, so the rows must show that it is the same file.
        self._is_rerun = self._mostly_held([case for _, case in rows])
        self._is_same_file = is_path or self._is_rerun
        self._claimed = {case.id for _, case in rows if case.source_id}
        earlier = self._earlier([case for _, case in rows if not case.source_id])
        for row, case in rows:
            held = self._held.get(case.id) if case.source_id else earlier.get(case.imported)
            self._place(row, case, held)
        # Many spreadsheets number their rows from 1, so an id alone does not show an edit.
        if self._clashes:
            raise ConflictError(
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
            content = content_digest(case)
            case = replace(case, imported=(self._origin, self._row_of(case), content))
            used, other = first.setdefault(case.id if case.source_id else content, (row, case))
            if used is not row and other.imported == case.imported:
                self.counts["duplicates"] += 1
            elif used is not row:
                where = f"line {used.line}" + f" of sheet {used.sheet}" * bool(used.sheet)
                fix = "Change one, or import without ids (--column id=)."
                self._reject(row, f"the id {case.id!r} is already used on {where}. {fix}")
        return list(first.values())

    def _mostly_held(self, rows: list[Case]) -> bool:
        """Whether at least half of the rows that could be cases of the library still are."""

        def gist(case: Case) -> tuple[str, ...]:
            return case.question, case.answer, case.facts, case.matter

        held = self._held.values()
        gists, contents = set(map(gist, held)), {c.imported[_CONTENT] for c in held if c.imported}
        asked = {case.question for case in held}
        alike = [case for case in rows if case.question in asked or case.id in self._held]
        same = sum(gist(case) in gists or case.imported[_CONTENT] in contents for case in alike)
        return 2 * same >= len(alike) > 0

    def _row_of(self, case: Case) -> str:
        """What stays the same when the answer in a row is edited."""
        known_by = case.source_id or (case.facts, case.matter, case.date)
        return digest(self._origin, case.question, known_by)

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
            if held is None or case.version == content_digest(held):
                return held
            is_ours = not held.imported or self._is_ours(held)
            if _is_elsewhere(case, held):
                return held if is_ours and self._is_rerun else None
            return held if is_ours or held.matter == case.matter else None

        def same_question(case: Case) -> Case | None:
            held = by_row[case.imported[_ROW]]
            is_sure = self._is_same_file and len(held) == rivals[case.imported[_ROW]] == 1
            return held[0] if is_sure else None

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
        now = content_digest(held)
        last = held.imported[_CONTENT] if held.imported else now
        is_another = case.version != now and self._is_another(case, held)
        said = case.imported[_CONTENT]
        # A row of an export is based on the case as it was then, which others may have changed.
        base = case.version if case.version and not self._is_ours(held) else last
        case = case if is_another else self._completed(case, held)
        if case.imported[_CONTENT] == now and case.entities in ((), held.entities):
            self.counts["unchanged"] += 1
        elif self._overwrite or case.version == now:
            self._replace(case, held, is_another)
        elif said == last != now or (said == base != now and not is_another):
            self.counts.update(["unchanged", "edited"])
        elif is_another:
            self._clashes.append(case.id)
        elif base != now:
            cause = f"case {held.id} was edited in the library, and its row has changed too."
            if (case.status, held.status) == ("draft", "approved") and self._is_ours(held):
                self.changed.append(replace(held, status="draft", position=held.place_in_list))
                cause += " The row does not approve it, so it is now a draft."
            self._reject(row, f"{cause} Use --overwrite to take the row.")
        else:
            self._replace(case, held, is_another)

    def _completed(self, case: Case, held: Case) -> Case:
        """A file says nothing about what it has no column for, so that stays as it is."""
        file = self._file
        said = {*file.columns.values(), *file.layout.columns, *["status"] * file.has_status}
        kept = {name: getattr(held, name) for name in _KEPT if name not in said}
        names = {*file.headers, *(name.removeprefix(EXTRA) for name in file.headers), "id"}
        others = {n: v for n, v in held.extra.items() if n not in names and "as written" not in n}
        case = replace(case, **kept, extra=others | case.extra)
        return replace(case, imported=(*case.imported[:_CONTENT], content_digest(case)))

    def _is_ours(self, held: Case) -> bool:
        return self._is_same_file and held.imported[:1] == (self._origin,)

    def _is_another(self, case: Case, held: Case) -> bool:
        """Whether a row shares an id with the case by chance, as it may a "Yes" or a question."""
        if not case.source_id:
            return False
        is_ours = self._is_ours(held)
        if _is_elsewhere(case, held) and not (is_ours and self._is_rerun):
            return True
        if case.answer == held.answer:
            is_telling = is_ours or len(case.answer.encode()) >= _TELLING
            return case.question != held.question and not is_telling
        if is_ours and held.imported[_ROW] == case.imported[_ROW]:
            return False
        return case.question != held.question or not (is_ours or self._is_rerun or case.version)

    def _replace(self, case: Case, held: Case, is_another: bool) -> None:
        if not is_another:
            links, confirmed = case.links or held.links, case.confirmed or held.confirmed
            case = replace(case, links=links, confirmed=confirmed)
        entities = case.entities or (held.entities if held.support == case.support else ())
        case = replace(case, id=held.id, entities=entities, position=held.place_in_list)
        self._change("replaced", case)

    @property
    def version(self) -> str:
        """Of each case that it writes, and of the one that this takes the place of."""
        before = (self._held.get(case.id) for case in self.changed)
        written = [(case.id, case.imported) for case in self.changed]
        return digest(written, [held and content_digest(held) for held in before])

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
            remembered=file.remembered,
            version=self.version,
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


def _is_elsewhere(case: Case, held: Case) -> bool:
    settings = (case.matter, held.matter), (case.facts, held.facts)
    return any(new and old and new != old for new, old in settings)


def _some(names: Sequence[str]) -> str:
    more = f" and {len(names) - _MOST_NAMED:,} more" * (len(names) > _MOST_NAMED)
    return "; ".join(name[:80] for name in names[:_MOST_NAMED]) + more
