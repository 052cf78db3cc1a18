"""A ZIP archive is imported as a folder is."""

import zipfile

import pytest

from hereunder.errors import InputError
from hereunder.readers import files
from hereunder.types.law import Upload


def act(name, rule="A fee of 5 crowns must be paid."):
    return f"{name} Act\n\nSection 1. Fee\n{rule}\n\nSection 2. Permit\nA permit must be held.\n"


def test_an_archive_is_read_as_a_folder(library, zipped, tmp_path):
    members = {
        "laws/kites.txt": act("Kites"),
        "../boats.txt": act("Boats"),
        "more.zip": zipped({"dogs.txt": act("Dogs")}),
        "__MACOSX/laws/._kites.txt": b"\0\5",
        "scan.png": b"\x89PNG",
    }
    (tmp_path / "laws.zip").write_bytes(zipped(members))
    report = library.add("laws.zip")
    assert [d.title for d in library.list()] == ["Boats Act", "Dogs Act", "Kites Act"]
    assert len(report.failed) == 1 and "laws.zip/scan.png" in report.failed[0]
    assert {law.outcome for law in library.add("laws.zip").documents} == {"unchanged"}
    assert not (tmp_path.parent / "boats.txt").exists()
    with pytest.raises(InputError, match="several files"):
        library.add("laws.zip", title="One Act")


def test_an_archive_at_a_url_is_updated_law_by_law(library, zipped, mirror):
    mirror.pages["laws.zip"] = zipped({"a.txt": act("Kites"), "b.txt": act("Boats")})
    library.add(f"{mirror.url}/laws.zip")
    amended = act("Kites", "A fee of 9 crowns must be paid.")
    mirror.pages["laws.zip"] = zipped(
        {"a.txt": amended, "b.txt": act("Boats"), "c.png": b"\x89PNG"}
    )
    outcomes = {law.document.title: law.outcome for law in library.update().laws}
    assert outcomes == {"Kites Act": "updated", "Boats Act": "unchanged"}


def test_refusals(library, zipped, monkeypatch):
    monkeypatch.setattr(files, "MAX_MEMBERS", 5)
    one = zipped({"a.txt": act("Kites")}, zipfile.ZIP_STORED)
    flags = one.index(b"PK\x01\x02") + 8
    large = zipped({"a.txt": bytes(10 << 20)})
    refused = {
        "nested too deeply": zipped({"b.zip": zipped({"c.zip": one})}),
        "once unpacked": zipped({"b.zip": large, "c.zip": large}),
        "more than 5 files": zipped({f"{n}.txt": "" for n in range(6)}),
        "holds no files": zipped({"folder/": ""}),
        "cut short": one[:-30],
        "damaged": one.replace(b"Kites", b"Mites"),
        "encrypted": one[:flags] + b"\1" + one[flags + 1 :],
        "unusual method": zipped({"a.txt": act("Kites")}, zipfile.ZIP_BZIP2),
    }
    for message, content in refused.items():
        with pytest.raises(InputError, match=f"a.zip.*{message}"):
            library.add(Upload("a.zip", content))
    assert not library.exists()
