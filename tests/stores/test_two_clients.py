"""Two clients write to one library in any order, each from what it last read."""

from contextlib import ExitStack, suppress
from datetime import date
from itertools import count

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from hereunder import Library, PlannedIssue, Question
from hereunder.errors import ConflictError, InputError, NotFoundError
from hereunder.interfaces.memo import render_memo
from hereunder.types.law import Upload

MATTERS = ("Quokka", "Wombat")  # each is also the marker in all the words of its matter
QUESTION = "How long may a barge moor?"
clients, matters, picks = st.integers(0, 1), st.sampled_from(MATTERS), st.integers(0, 9)
SERIAL = count(1)


class TwoClients(RuleBasedStateMachine):
    """`answers` and `wordings` are all that was acknowledged and that no later call has named."""

    def __init__(self, libraries):
        super().__init__()
        self.libraries = one, _ = libraries
        if held := one.cases.list(status=None):
            one.cases.remove(*(case.id for case in held))
        for document in one.list():
            one.remove(document)
        self.run = next(SERIAL)  # so that no row is one that an earlier run deleted
        self.answers, self.wordings = set(), set()
        self.cases, self.laws, self.previews = [[], []], [[], []], [None, None]

    def words(self, matter):
        return f"{matter} advice number {next(SERIAL)}."

    def wording_of(self, document):
        return self.libraries[0].provisions(document)[-1].text

    @rule(client=clients)
    def read(self, client):
        self.cases[client] = self.libraries[client].cases.list(status=None)
        self.laws[client] = self.libraries[client].list()

    @rule(client=clients, matter=matters, has_ids=st.booleans(), rows=st.integers(1, 2))
    def import_cases(self, client, matter, has_ids, rows):
        """Every register has the same name, ids and questions, and none names a case to replace."""
        answers = [self.words(matter) for _ in range(rows)]
        lines = [f"{n},{QUESTION} ({self.run}.{n}),{a},{matter}" for n, a in enumerate(answers)]
        text = "\n".join([f"{'id' if has_ids else 'shelf'},question,answer,matter", *lines])
        with suppress(ConflictError):
            report = self.libraries[client].cases.add(Upload("cases.csv", text.encode()))
            stored = {case.answer for case in self.libraries[client].cases.list(status=None)}
            assert len(stored & set(answers)) == report.added == rows - report.deleted
            self.answers |= stored & set(answers)
        self.read(client)

    @rule(client=clients, pick=picks, verb=st.sampled_from("edit approve confirm remove".split()))
    def write_case(self, client, pick, verb):
        if not (seen := self.cases[client]):
            return
        case, cases = seen[pick % len(seen)], self.libraries[client].cases
        fields = {"answer": self.words(case.matter)} if verb in ("edit", "approve") else {}
        try:
            getattr(cases, verb)(case.id, based_on=case.version, **fields)
        except ConflictError as conflict:
            assert conflict.current.version == cases.get(case.id).version != case.version
        except NotFoundError:
            assert case.answer not in self.answers
        else:
            if verb != "confirm":
                self.answers.remove(case.answer)  # only what this client saw may go
                self.answers.update(fields.values())

    @rule(
        client=clients,
        year=st.sampled_from([None, 2020]),
        on_conflict=st.sampled_from([None, "replace", "keep_both"]),
        at_once=st.booleans(),
    )
    def preview_law(self, client, year, on_conflict, at_once):
        text = f"# Harbour Act\n\n## 1. Mooring\n\nA barge may moor for {next(SERIAL)} hours."
        file = Upload("act.md", text.encode())
        options = {"in_force_from": year and date(year, 1, 1), "on_conflict": on_conflict}
        (law,) = (preview := self.libraries[client].add(file, dry_run=True, **options)).documents
        assert law.outcome != "replaced" or on_conflict == "replace"
        named = {self.wording_of(law.rival)} if law.outcome == "replaced" else set()
        self.previews[client] = file, options | {"based_on": preview.version}, named
        if at_once:
            self.import_law(client)

    @rule(client=clients)
    def import_law(self, client):
        if not self.previews[client]:
            return
        (file, options, named), self.previews[client] = self.previews[client], None
        with suppress(ConflictError):
            self.libraries[client].add(file, **options)
            self.wordings = self.wordings - named | {file.content.decode().splitlines()[-1]}
        self.read(client)

    @rule(
        client=clients,
        pick=picks,
        labels=st.sampled_from(
            [{"title": "Port Act"}, {"title": "Harbour Act"}, {"in_force_from": "2020-01-01"}]
        ),
    )
    def correct_law(self, client, pick, labels):
        if seen := self.laws[client]:
            document, stale = seen[pick % len(seen)], self.libraries[client].cases.stale
            was_removed = {c.id for c in stale() if c.stale[0].kind == "removed"}
            with suppress(InputError):
                self.libraries[client].edit(document, based_on=document.digest, **labels)
            assert {c.id for c in stale() if c.stale[0].kind == "removed"} <= was_removed

    @rule(client=clients, pick=picks)
    def remove_law(self, client, pick):
        if held := self.libraries[client].list():
            self.wordings.remove(self.wording_of(document := held[pick % len(held)]))
            self.libraries[client].remove(document)

    @rule(client=clients, matter=matters)
    def advise(self, client, matter):
        library = self.libraries[client]
        hits = library.search("barge", mode="words", k=1).hits
        issue = PlannedIssue(QUESTION, provision=hits[0].provision.id if hits else "")
        answer = library.ask(Question(QUESTION, f"{matter} owns a barge.", (issue,)))
        found = library.cases.search(QUESTION, k=20, matter=matter)
        exported = library.cases.export_bytes("csv", matter=matter).decode()
        sent = [render_memo(answer, "md").decode(), repr(found), exported]
        assert not any(other in text for other in {*MATTERS} - {matter} for text in sent)
        assert all(own in exported for own in self.answers if matter in own)
        self.answers.add(
            library.cases.approve(answer, answer=self.words(matter), matter=matter).answer
        )
        self.read(client)

    @invariant()
    def all_that_was_acknowledged_is_held_once(self):
        for library in self.libraries:
            assert sorted(c.answer for c in library.cases.list(status=None)) == sorted(self.answers)
        assert sorted(map(self.wording_of, self.libraries[1].list())) == sorted(self.wordings)


def test_nothing_is_lost_and_nothing_leaks(place):
    with ExitStack() as stack:
        libraries = [stack.enter_context(Library(place, encoder="none")) for _ in range(2)]
        libraries[0].create()
        runs = 2 if "://" in place else 12
        run_state_machine_as_test(
            lambda: TwoClients(libraries),
            settings=settings(max_examples=runs, stateful_step_count=40),
        )
