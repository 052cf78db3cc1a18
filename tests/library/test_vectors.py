"""When text is embedded, and what a question does until it is."""

import zlib
from datetime import date

import numpy as np
import pytest
from laws import act
from model_fixtures import Response, refused

from hereunder import Library
from hereunder.stores.embedded import EmbeddedStore
from hereunder.stores.embedded.database import Database
from hereunder.text.term_codes import code_of

# With its title, it has 900 provisions.
LONG_ACT = act("Ferry Act", *[f"A ferry at berth {n} pays a toll." for n in range(899)])


def vector_warnings(result):
    return tuple(warning for warning in result.warnings if "library's text" not in warning)


class Encoder:
    """A served encoder that notes what it has been paid for."""

    def __init__(self, server, folder):
        self.server, self.folder = server, folder
        self.embedded, self.model, self.width = [], 0, 16
        server.script(self.reply)

    def reply(self, request):
        texts = request.body["input"]
        self.embedded += texts
        seeds = [np.random.default_rng([self.model, zlib.crc32(t.encode())]) for t in texts]
        rows = [seed.normal(size=self.width).tolist() for seed in seeds]
        return Response({"data": [{"index": n, "embedding": row} for n, row in enumerate(rows)]})

    def library(self, name="first", **more):
        return Library(self.folder, encoder=f"openai:{name}", base_url=self.server.url, **more)


@pytest.fixture
def encoder(model_server, tmp_path):
    return Encoder(model_server, tmp_path)


def stop_at(reached):
    def progress(task, done, total):
        if task.startswith("Embedding") and done >= reached:
            raise KeyboardInterrupt

    return progress


def test_an_import_is_searchable_while_it_embeds_and_says_so(encoder):
    asker, results = encoder.library(), []

    def ask(task, done, total):
        if task.startswith("Embedding"):
            results.append(asker.search("berth 77"))

    encoder.library(progress=ask).add(LONG_ACT)
    assert "berth 77 " in results[0].hits[0].provision.text
    assert "900 provisions have no vector" in results[0].warnings[0]
    assert "388 provisions have no vector" in results[1].warnings[0]
    assert not any("vector" in warning for warning in results[2].warnings)
    assert sum("toll" in text for text in encoder.embedded) == 899


@pytest.mark.parametrize("resume", [lambda library: library.add(LONG_ACT), Library.check])
def test_a_stopped_import_resumes(encoder, resume):
    with pytest.raises(KeyboardInterrupt):
        encoder.library(progress=stop_at(512)).add(LONG_ACT)
    assert "388 provisions" in encoder.library().check(repair=False).warnings[0]
    encoder.embedded.clear()
    resume(encoder.library())
    assert 388 <= len(encoder.embedded) <= 388 + 8  # check embeds a sample again
    assert encoder.library().check(repair=False).warnings == ()


def test_only_the_request_that_failed_is_sent_again(encoder):
    encoder.server.script(encoder.reply, refused(429, "slow down"), encoder.reply)
    assert encoder.library().add(LONG_ACT).warnings == ()
    assert len(encoder.embedded) == len(set(encoder.embedded)) == 900


@pytest.mark.parametrize(
    "days", [(None, None), (None, date(2020, 1, 1)), (date(2020, 1, 1), date(2024, 1, 1))]
)
def test_unchanged_text_keeps_its_vector_across_a_stop(encoder, days):
    encoder.library().add(act("Harbour Act", "Moor.", "Pay."), in_force_from=days[0])
    edited = act("Harbour Act", "Signal.", "Moor.", "Pay.")
    options = {"in_force_from": days[1], "on_conflict": "replace"}
    with pytest.raises(KeyboardInterrupt):
        encoder.library(progress=stop_at(0)).add(edited, **options)
    encoder.library().add(edited, **options)
    assert encoder.embedded == ["Harbour Act", "Rule\nMoor.", "Rule\nPay.", "Rule\nSignal."]


def test_an_edited_case_keeps_the_vector_of_its_question(encoder):
    library = encoder.library()
    library.create()
    case = library.cases.retain("Who pays the toll?", "The owner.")
    library.cases.search("toll")
    library.cases.edit(case.id, answer="The master.")
    library.cases.search("toll")
    assert encoder.embedded.count("Who pays the toll?") == 1
    assert library.check(repair=False).warnings == ()


def test_another_encoder_is_never_mixed_in_and_a_rebuild_is_offered(encoder):
    encoder.library().add(LONG_ACT)
    second = encoder.library("second")
    (warning,) = vector_warnings(second.search("berth 77"))
    assert "vectors are from openai:first" in warning and "hereunder check" in warning
    assert list(second.check().vectors.values()) == [900, 900]
    assert vector_warnings(second.search("berth 77")) == ()


@pytest.mark.parametrize("width", [16, 24])
def test_another_model_behind_the_same_name(encoder, width):
    library = encoder.library()
    library.add(act("Harbour Act", "A barge may moor.", "A ship shows a light."))
    encoder.model, encoder.width = 1, width
    if width != 16:
        assert "the model has changed" in library.search("barge").warnings[0]
        assert "the model has changed" in library.add(act("Tram Act", "Stop.")).warnings[0]
    assert "not those that" in library.check().repaired[0]
    assert library.check(repair=False).faults == vector_warnings(library.search("barge")) == ()


def test_a_removed_law_leaves_nothing_in_any_file(encoder):
    library, other = encoder.library(), encoder.library()
    library.add(act("Harbour Act", "A barge may moor."), act("Tram Act", "Pay the zanzibar fare."))
    key = other.search("zanzibar").hits[0].provision.key
    ((*_, vector),) = EmbeddedStore(library.path).stored_vectors("provisions", [key])
    traces = b"zanzibar", vector.tobytes(), code_of("zanzibar").to_bytes(8, "little")

    def left():
        files = [file for file in library.path.rglob("*") if file.is_file()]
        return [any(trace in file.read_bytes() for file in files) for trace in traces]

    assert left() == [True] * 3
    library.remove("Tram Act")
    assert left() == [False] * 3
    assert all("zanzibar" not in hit.provision.text for hit in other.search("zanzibar").hits)


def test_a_batch_of_vectors_costs_a_reader_only_that_batch(library, monkeypatch):
    library.add(LONG_ACT)
    keys = [provision.key for provision in library.provisions("Ferry Act")]
    rows = np.random.default_rng(0).normal(size=(900, 8)).astype(np.float32)
    writer, reader = EmbeddedStore(library.path), EmbeddedStore(library.path)
    revision, read, sizes = reader.revision(), Database.read, []
    for start, end in (100, 890), (0, 100), (890, 900):
        writer.put_vectors(
            "provisions", "s", keys[start:end], [b""] * (end - start), rows[start:end]
        )
        assert (reader.vectors("provisions", "s", keys[start:end]) == rows[start:end]).all()
        sizes.append([])
        monkeypatch.setattr(Database, "read", lambda *a: sizes[-1].append(len(r := read(*a))) or r)
    assert max(sizes[1]) == 10 and reader.revision() == revision
    assert (reader.vectors("provisions", "s", keys) == rows).all()


def test_a_library_from_another_default_gets_its_vectors_as_it_is_asked(tmp_path, monkeypatch):
    monkeypatch.setattr("hereunder.embedding._CATCH_UP", 2)
    monkeypatch.setattr("hereunder.embedding._FEW_ACTS", 2)
    rules = "A barge may moor.", "A ship shows a light.", "An employer may dismiss a worker."
    Library(tmp_path, encoder="none").add(act("Harbour Act", *rules))
    library = Library(tmp_path)
    assert "2 provisions have no vector yet" in library.search("barge").warnings[0]
    found = library.search("Can they sack me?")
    assert vector_warnings(found) == () and "dismiss" in found.hits[0].provision.text
    assert list(library.check(repair=False).vectors.values()) == [4]


def test_a_large_library_is_ranked_by_meaning_without_waiting_for_vectors(tmp_path, monkeypatch):
    monkeypatch.setattr("hereunder.embedding.MOST_UNASKED", 2)
    rules = "A worker may moor a barge.", "A worker may be dismissed.", "A worker shows a light."
    library = Library(tmp_path)
    assert "hereunder check" in library.add(act("Harbour Act", *rules)).warnings[0]
    found = library.search("Can a worker get the sack?")
    assert "dismissed" in found.hits[0].provision.text and "less exact" in vector_warnings(found)[0]
    assert library.check(repair=False).vectors == {}
    assert list(library.check().vectors.values()) == [4]
    assert vector_warnings(library.search("Can a worker get the sack?")) == ()
