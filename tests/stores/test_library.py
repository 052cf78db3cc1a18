"""The same verbs give the same results wherever the library is kept."""

import json
from contextlib import closing
from datetime import date
from pathlib import Path

import numpy as np
import pytest
from cluster_fixtures import law
from server_fixtures import serving

from hereunder import Library
from hereunder.errors import InputError
from hereunder.interfaces.cli import main
from hereunder.library import copying
from hereunder.stores.locations import locate
from hereunder.types.law import Upload

EXAMPLES = Path(__file__).parents[2] / "examples"
DEPOSIT = "When must my landlord return the deposit?"


def dogs(days):
    text = f"Dog Act\n\n1. Licence\nA keeper must license a dog within {days} days.\n\n"
    return Upload("dog.txt", f"{text}2. Leash\nA dog must be on a leash in a park.\n".encode())


def contents(place):
    with closing(locate(place).open()) as store:

        def vectors(shelf, items):
            ids = {item.key: item.id for item in items}
            stored = store.stored_vectors(shelf, list(ids))
            return {(space, ids[key], digest, v.tobytes()) for space, key, digest, v in stored}

        laws = {document: store.provisions_of(document.id) for document in store.documents()}
        return {
            "laws": laws,
            "cases": {case.id: (case, case.imported) for case in store.cases()},
            "settings": {name: store.setting(name) for name in store.setting_names()},
            "vectors": vectors("cases", store.cases()).union(
                *(vectors("provisions", provisions) for provisions in laws.values())
            ),
        }


def answered(library, question=DEPOSIT):
    issues = library.ask(question).issues
    return [(i.status, i.provision, i.related, [hit.case for hit in i.cases]) for i in issues]


def test_the_examples_are_answered_alike(place, averland):
    rows = (EXAMPLES / "questions.jsonl").read_text().splitlines()
    with Library(place) as library, Library(averland) as reference:
        library.add(EXAMPLES / "laws")
        library.cases.add(EXAMPLES / "cases.jsonl")
        for question in (json.loads(row)["question"] for row in rows):
            assert answered(library, question) == answered(reference, question)
        assert answered(library)[0][1].citation.startswith("Residential Tenancies Act")
        assert {law.outcome for law in library.add(EXAMPLES / "laws").documents} == {"unchanged"}
        long = " ".join([DEPOSIT, *map(str, range(10_000, 12_000))])
        assert library.search(long, k=1, mode="words").hits[0].provision == (
            reference.search(long, k=1, mode="words").hits[0].provision
        )


def test_two_libraries_see_each_others_changes(place):
    with Library(place, encoder="none") as one, Library(place, encoder="none") as other:
        one.add(dogs(30), in_force_from=date(2020, 1, 1))
        assert "30 days" in other.show("s 1 Dog Act").text
        case = other.cases.retain("When to license?", "In 30 days.", rests_on=["s 1 Dog Act"])
        assert [hit.case.id for hit in one.cases.search("license").hits] == [case.id]
        one.add(dogs(14), in_force_from=date(2022, 1, 1))
        assert "14 days" in other.ask("When must a keeper license a dog?").issues[0].provision.text
        assert "30 days" in other.show("s 1 Dog Act", as_of=date(2021, 1, 1)).text
        assert [stale.id for stale in other.cases.stale()] == [case.id]
        other.cases.remove(case.id)
        other.remove("Dog Act")
        assert (one.list(), one.cases.list(), one.search("dog").hits) == ([], [], ())


def test_two_servers_answer_from_one_library(place):
    with serving(place, encoder="none") as one, serving(place, encoder="none") as other:
        one.library.add(dogs(30))
        reply = other.client.post("/ask", json={"question": "When must a keeper license a dog?"})
        assert "30 days" in reply.json()["issues"][0]["provision"]["text"]


def test_a_copy_there_and_back_is_the_same_and_embeds_nothing(place, averland, tmp_path, capsys):
    with Library(averland) as examples:
        examples.copy(tmp_path / "first")
    with Library(tmp_path / "first") as library:
        library.add(dogs(30), in_force_from=date(2020, 1, 1))
        library.cases.retain("When to license?", "In 30 days.", rests_on=["s 1 Dog Act"])
        library.add(dogs(14), in_force_from=date(2022, 1, 1))
    with closing(locate(tmp_path / "first").open()) as store:
        store.put_setting("kept", "as it is")
    original = contents(tmp_path / "first")
    assert all(original.values()) and any(case.links for case, _ in original["cases"].values())
    with Library(tmp_path / "first", encoder="none") as library:
        report = library.copy(place)
        assert (report.vectors, report.unchanged) == (len(original["vectors"]), False)
    with pytest.raises(SystemExit, match="0"):
        main(["copy", str(tmp_path / "first"), place])
    assert capsys.readouterr().out.startswith("Already there")
    with Library(place, encoder="none") as library:
        library.copy(tmp_path / "back")
        library.backup(tmp_path / "backup")
    assert contents(tmp_path / "back") == contents(tmp_path / "backup") == original
    with Library(place) as moved, Library(tmp_path / "first") as library:
        assert answered(moved) == answered(library)
        assert moved.check() == library.check()


def test_a_copy_overwrites_another_library_only_when_told(place, tmp_path):
    with Library(tmp_path / "ours", encoder="none") as ours, Library(place, encoder="none") as old:
        ours.add(dogs(30))
        old.add(dogs(14), EXAMPLES / "laws" / "small-claims-act-2020.txt")
        old.cases.retain("Whose?", "Theirs.")
        before = contents(place)
        with pytest.raises(InputError, match=r"dog-act.*--replace.*Nothing was copied"):
            ours.copy(place)
        assert contents(place) == before
        ours.copy(place, replace=True)
        assert contents(place) == contents(ours.path)
        with pytest.raises(InputError, match="the library itself"):
            old.copy(place)


def test_a_second_copy_adds_what_is_new_to_a_library_that_is_served(place, tmp_path):
    with Library(tmp_path / "ours", encoder="none") as ours, Library(place) as theirs:
        ours.add(dogs(30))
        ours.cases.retain("When to license?", "In 30 days.", rests_on=["s 1 Dog Act"])
        ours.copy(place)
        secret = theirs.secret()
        ours.add(EXAMPLES / "laws" / "small-claims-act-2020.txt")
        assert ours.secret() != secret
        assert not ours.copy(place).unchanged
        assert (theirs.list(), theirs.secret()) == (ours.list(), secret)
        ours.copy(tmp_path / "new")
        assert contents(tmp_path / "new") == contents(ours.path)


@pytest.mark.parametrize("remade", [np.eye(2)[::-1], np.eye(3)[:2]])
def test_a_copy_brings_vectors_that_were_made_again(place, tmp_path, opened, remade):
    source = opened(tmp_path / "source")
    source.put_documents([law("rent", "rent is due", "deposit")])
    keys = [provision.key for provision in source.provisions_of("rent")]
    with Library(tmp_path / "source", encoder="none") as library:
        for rows in (np.eye(2), remade):
            source.remove_vectors(["space"])
            source.put_vectors("provisions", "space", keys, [b"a", b"b"], rows.astype(np.float32))
            assert not library.copy(place).unchanged
            assert contents(place) == contents(library.path)


def test_a_copy_resumes_and_takes_in_what_changed_meanwhile(place, averland, tmp_path, monkeypatch):
    with Library(averland) as examples:
        examples.copy(tmp_path / "source")
    monkeypatch.setattr(copying, "_VECTORS_A_BATCH", 30)
    steps = []

    def progress(task, done, total):
        steps.append((task, done))
        occasion = task, done, steps.count((task, done))
        if occasion == ("Copying vectors", 3, 1):
            raise KeyboardInterrupt
        if occasion == ("Copying vectors", 1, 2):
            with Library(tmp_path / "source") as writer:
                writer.add(dogs(30))

    with Library(tmp_path / "source", progress=progress) as library:
        with pytest.raises(KeyboardInterrupt):
            library.copy(place)
        assert contents(place)["vectors"] < contents(library.path)["vectors"]
        library.copy(place)
        assert contents(place) == contents(library.path) != contents(averland)
