import json
import os
from concurrent.futures import ThreadPoolExecutor
from datetime import date

import pytest
from laws import found

from hereunder import Library
from hereunder.errors import InputError, NotFoundError
from hereunder.stores.embedded import EmbeddedStore


def act(folder, rule, title="Harbour Act 2020", name="act.md"):
    folder.mkdir(exist_ok=True)
    file = folder / name
    file.write_text(
        f"# {title}\n\n## 1. Mooring\n\n{rule}\n\n## 2. Lights\n\nA ship shows a light.\n"
    )
    return file


def casebase(folder, *answers):
    file = folder / "cases.jsonl"
    rows = [{"id": f"c{n}", "question": "Who pays?", "answer": a} for n, a in enumerate(answers)]
    file.write_text("\n".join(map(json.dumps, rows)))
    return file


def test_the_same_content_changes_nothing(library, tmp_path):
    file = act(tmp_path, "A barge may moor.")
    assert [law.outcome for law in library.add(file).documents] == ["added"]
    assert [law.outcome for law in library.add(file).documents] == ["unchanged"]
    assert found(library, "barge") == ["A barge may moor."]


def test_an_edit_replaces_the_old_text_for_every_reader(library, tmp_path):
    library.add(act(tmp_path, "A barge may moor."))
    other = Library(library.path, encoder="none")
    assert found(other, "barge")
    assert library.add(act(tmp_path, "A ferry may moor.")).documents[0].outcome == "replaced"
    assert found(other, "barge") == []
    assert found(other, "ferry") == ["A ferry may moor."]


def test_another_file_with_the_same_title_destroys_nothing(library, tmp_path):
    library.add(act(tmp_path / "north", "A barge may moor."))
    second = act(tmp_path / "south", "A ferry may moor.")
    assert "Both are kept" in library.add(second).warnings[0]
    assert library.add(second).documents[0].outcome == "unchanged"
    assert found(library, "barge") and found(library, "ferry")


def test_an_old_version_is_reached_only_by_date(library, tmp_path):
    library.add(act(tmp_path, "A barge may moor."), in_force_from=date(2020, 1, 1))
    library.add(act(tmp_path, "A ferry may moor."), in_force_from=date(2024, 1, 1))
    assert found(library, "barge") == []
    (issue,) = library.ask("May a barge moor?", as_of=date(2021, 1, 1)).issues
    assert issue.quotation == "A barge may moor."


def test_a_bad_file_leaves_the_library_as_it_was(library, tmp_path):
    bad = tmp_path / "bad.jsonl"
    bad.write_text('{"_id": "1", "title": "Act, Article 1", "text": "Rule."}\n{oops\n')
    good = act(tmp_path, "A barge may moor.")
    with pytest.raises(InputError, match=r"bad\.jsonl.*line 2"):
        library.add(good, bad)
    assert not library.path.exists()


def test_a_dry_run_stores_nothing(library, tmp_path):
    report = library.add(act(tmp_path, "A barge may moor."), dry_run=True)
    assert report.documents[0].document.sections == 2
    assert not library.path.exists()


def test_a_removed_law_is_not_found(library, tmp_path):
    library.add(act(tmp_path, "A barge may moor."))
    library.add(act(tmp_path, "A tram may stop.", "Tram Act 2021", "tram.md"))
    assert [document.title for document in library.remove("Harbour Act")] == ["Harbour Act 2020"]
    assert found(library, "barge") == []
    assert found(library, "stop") == ["A tram may stop."]
    with pytest.raises(NotFoundError):
        library.remove("Harbour Act")


def test_a_removed_case_leaves_no_trace_on_disk(library, tmp_path):
    library.cases.add(casebase(tmp_path, "The zanzibar trust.", "The owner."))
    library.cases.remove("c0")
    assert [case.id for case in library.cases.list()] == ["c1"]
    files = [file for file in library.path.rglob("*") if file.is_file()]
    assert not any(b"zanzibar" in file.read_bytes() for file in files)


def test_cases_are_counted_as_added_replaced_or_unchanged(library, tmp_path):
    library.cases.add(casebase(tmp_path, "The owner.", "The master."))
    report = library.cases.add(casebase(tmp_path, "The owner.", "The pilot.", "The agent."))
    assert (report.added, report.replaced, report.unchanged) == (1, 1, 1)
    assert library.cases.search("master").hits == ()


def test_a_write_that_is_cut_short_stores_nothing(library, tmp_path):
    library.add(act(tmp_path, "A barge may moor."))

    def stop(task, done, total):
        if task == "Indexing" and done == total:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        Library(library.path, encoder="none", progress=stop).add(act(tmp_path, "A ferry may moor."))
    library.add(act(tmp_path, "A tram may stop.", "Tram Act 2021", "tram.md"))
    assert found(library, "barge") == ["A barge may moor."]
    assert found(library, "ferry") == []


def test_writers_take_turns(library, tmp_path):
    files = [
        act(tmp_path, "A barge may moor.", f"Harbour Act {2000 + n}", f"{n}.md") for n in range(6)
    ]
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(lambda file: Library(library.path, encoder="none").add(file), files))
    assert len(library.list()) == len(found(library, "barge")) == 6


def test_only_changed_text_is_embedded_again(tmp_path, builtin, monkeypatch):
    library, embedded = Library(tmp_path / "library"), []
    library.add(act(tmp_path, "A barge may moor."))
    embed = library.encoder.embed
    monkeypatch.setattr(library.encoder, "embed", lambda t, r: embedded.extend(t) or embed(t, r))
    library.add(act(tmp_path, "A ferry may moor."))
    assert embedded == ["Mooring\nA ferry may moor."]


def test_missing_vectors_are_made_when_first_needed(library, tmp_path, builtin):
    library.add(act(tmp_path, "A barge may moor."))
    assert Library(library.path).search("where can boats tie up").hits[0].provision.section == "1"
    store, space = EmbeddedStore(library.path), f"{builtin.name}|provision"
    assert store.lacking_vectors("provisions", space, [library.list()[0].id]) == []


def test_an_encoder_that_cannot_be_had_shows_in_the_result(tmp_path, model_server):
    library = Library(tmp_path / "library", encoder="openai:absent", base_url=model_server.url)
    assert "only by words" in library.add(act(tmp_path, "A barge may moor.")).warnings[0]
    result = library.search("barge")
    assert result.hits[0].provision.text == "A barge may moor."
    assert "words alone" in result.warnings[0]


def test_a_file_is_known_by_its_real_path(library, tmp_path, monkeypatch):
    for folder, rule in ("north", "A barge may moor."), ("south", "A ferry may moor."):
        monkeypatch.chdir(act(tmp_path / folder, rule).parent)
        assert library.add("act.md").documents[0].outcome == "added"
    assert (
        library.add(act(tmp_path / "north", "A yacht may moor.")).documents[0].outcome == "replaced"
    )
    assert found(library, "barge") == [] and found(library, "ferry")
    assert len({hit.provision.citation for hit in library.search("moor", mode="words").hits}) == 2


def test_a_date_given_later_replaces_the_undated_copy(library, tmp_path):
    library.add(file := act(tmp_path, "A barge may moor."))
    library.add(file, in_force_from=date(2020, 1, 1))
    assert [document.in_force_from for document in library.list()] == [date(2020, 1, 1)]


def test_another_case_with_the_same_id_is_refused(library, tmp_path):
    library.cases.add(file := casebase(tmp_path, "The owner."))
    file.write_text('{"id": "c0", "question": "Who steers?", "answer": "The pilot."}')
    with pytest.raises(InputError, match="other cases with the ids c0"):
        library.cases.add(file)
    assert [case.answer for case in library.cases.list()] == ["The owner."]


@pytest.mark.skipif(os.name != "posix", reason="Windows has no permission bits")
@pytest.mark.parametrize("is_there", [False, True])
def test_only_its_owner_can_read_a_new_library_or_backup(tmp_path, is_there):
    folders = tmp_path / "library", tmp_path / "backup"
    for folder in folders if is_there else ():
        folder.mkdir(0o755)
    with Library(folders[0], encoder="none") as library:
        library.add(act(tmp_path, "A ship moors at the quay."))
        library.cases.add(casebase(tmp_path, "The owner."))
        library.backup(folders[1])
        for folder in folders:
            private = [path for path in folder.iterdir() if path.stat().st_size]
            assert {"library.sqlite", "words"} <= {path.name for path in private}
            assert not any(path.stat().st_mode & 0o077 for path in private)
            assert is_there or not folder.stat().st_mode & 0o077
