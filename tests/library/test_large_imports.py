"""Files too long to hold, and uploads."""

import gzip
import json
import random

import pytest
from laws import act, found

from hereunder.errors import InputError
from hereunder.library import importing
from hereunder.readers import files, read_laws
from hereunder.readers.formats import spool
from hereunder.types.law import Upload
from hereunder.types.serialise import to_json

LAYOUTS = {
    "koblex": lambda act, n: {
        "index": (index := f"제{act}법 {n}조  목적"),
        "hierarchy": index,
        "content": f"제{n}조(목적) 선박은 {n}일 정박한다.",
    },
    "beir": lambda act, n: {"title": f"Harbour Act {2000 + act}, Article {n}", "text": f"Pay {n}."},
}


def corpus(layout):
    rows = [(act, n) for act in range(6) for n in range(1, 40)]
    random.Random(0).shuffle(rows)
    lines = [json.dumps(LAYOUTS[layout](*row), ensure_ascii=False) for row in rows]
    return "\r\n".join(["\ufeff" + lines[0], "", *lines[1:]]).encode()


def make_every_file_long(monkeypatch):
    monkeypatch.setattr(files, "_BLOCK", 1000)
    monkeypatch.setattr(spool, "_MOST_HELD", 25)
    monkeypatch.setattr(importing, "_READ_AHEAD", 1)


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_a_streamed_file_reads_the_same(monkeypatch, layout, pack):
    upload = Upload("corpus.jsonl", pack(corpus(layout)))
    whole = list(read_laws(upload))
    make_every_file_long(monkeypatch)
    assert files.load(upload, streamed=True).lines
    assert list(read_laws(upload)) == whole
    assert [len(law.provisions) for law in whole] == [39] * 6


def test_a_streamed_file_is_not_cut_short_for_its_name(monkeypatch):
    make_every_file_long(monkeypatch)
    assert len(list(read_laws(Upload("corpus.html", corpus("beir"))))) == 6


def test_a_streamed_file_in_another_encoding_is_refused_by_line(monkeypatch):
    make_every_file_long(monkeypatch)
    with pytest.raises(InputError, match=r"line 236.*Save the file as UTF-8"):
        list(read_laws(Upload("a.jsonl", corpus("beir") + b'\n{"text": "Pay \xa35."}')))


def test_a_name_that_is_not_utf8(library):
    name = b"h\xe4fen".decode(errors="surrogateescape")
    content = b"## 1. Mooring\n\nA barge may moor."
    report = library.add(Upload(f"{name}.md", content), Upload(f"{name}.pdf", b"no PDF"))
    assert to_json(report) and found(library, "barge")


def test_a_fault_after_laws_were_written_leaves_the_library_as_it_was(library, monkeypatch):
    library.add(act("Tram Act", "A tram may stop."))
    before, index = library.list(), set((library.path / "words").rglob("*"))
    make_every_file_long(monkeypatch)
    (good := library.path.parent / "good.jsonl").write_bytes(corpus("beir"))
    (bad := library.path.parent / "bad.jsonl").write_bytes(corpus("koblex") + b"\n{oops")
    with pytest.raises(InputError, match=r"bad\.jsonl, line 236"):
        library.add(act("Tram Act", "A tram may run."), good, bad)
    assert library.list() == before and set((library.path / "words").rglob("*")) == index
    assert found(library, "tram pay") == ["A tram may stop."]


def test_a_streamed_bomb_is_refused():
    with pytest.raises(InputError, match="once unpacked"):
        padded = (b'{"text": "Fly."}' + b" " * 100_000 + b"\n") * 200
        list(read_laws(Upload("a.jsonl.gz", gzip.compress(padded, 6))))


def test_an_upload_s_name_is_only_a_label_and_is_never_opened(library, tmp_path):
    (file := tmp_path / "act.md").write_bytes(act("Harbour Act", "A yacht may moor.").content)
    library.add(act("Harbour Act", "A ship may moor."))
    (law,) = library.add(
        Upload(str(file), act("Harbour Act", "A ferry may moor.").content)
    ).documents
    assert (law.outcome, law.document.source) == ("added", str(file))
    assert sorted(found(library, "moor")) == ["A ferry may moor.", "A ship may moor."]


def test_a_bad_upload_among_others_is_reported(library):
    bad = Upload("scan.pdf", b"no PDF")
    report = library.add(bad, act("Tram Act", "A tram may stop."))
    assert len(report.documents) == 1 and "scan.pdf" in report.failed[0]
    with pytest.raises(InputError, match=r"scan\.pdf"):
        library.add(bad)
