"""Where files come from, and which are refused."""

import gzip
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import pytest

from hereunder.errors import InputError
from hereunder.readers import files_in, read_laws

OLE = b"\xd0\xcf\x11\xe0" + bytes(100)
REFUSED = [
    ("a.txt", b" \n", "is empty"),
    ("a.txt", bytes(range(256)) * 8, "not text"),
    ("a.txt.gz", gzip.compress(b"Article 1\nFly low.")[:-9], "cut short"),
    ("a.txt.gz", gzip.compress(bytes(20 << 20), 6), "once unpacked"),
    ("a.pdf", b"<!DOCTYPE html><p>Not found</p>", "a web page, not a PDF"),
    ("a.docx", b"Article 1", "not a Word document"),
    ("a.docx", b"PK\x03\x04 and no more", "cut short"),
    ("a.docx", OLE + "EncryptedPackage".encode("utf-16-le"), "encrypted"),
    ("a.hwp", OLE, "binary HWP.*save it as"),
    ("a.doc", OLE, "Save it as DOCX"),
    ("a.xls", OLE, "not a readable workbook"),
    ("a.xml", b"<Statute>\n<Body>", "line 2: the XML is cut short"),
    ("a.xml", b"<a>" * 5000 + b"</a>" * 5000, "nested too deeply"),
    ("a.html", b"<div>" * 5000 + b"Fly low.", "nested too deeply"),
    ("a.html", b"<html><body><p>Article 1</p><p>Fly lo", "cut short"),
    ("a.json", b"[" * 5000 + b"]" * 5000, "not valid JSON"),
    ("a.jsonl", b'{"text": "Fly."}\n{"text": ', "line 2: not valid JSON"),
    ("a.jsonl", b'{"text": "Fly."}\n[1]', "line 2: each row must be"),
    ("a.jsonl", b'{"name": "Fly."}', "line 1: no “text” column"),
    ("a.csv", b'section,text\n1,"Fly low', "line 2: a quoted cell"),
    ("a.csv", b"section,text\n1,Fly low, by day", "line 2: 3 cells under 2 columns"),
    ("a.csv", b"section,text,effective\n1,Fly.,01/02/2031", "line 2: .* could be"),
    ("a.md", b"---\ntitle: [\n---\nFly.", "front matter"),
]


@pytest.mark.parametrize(("name", "content", "message"), REFUSED, ids=[row[2] for row in REFUSED])
def test_refusals_name_the_file_and_the_cause(read, name, content, message):
    with pytest.raises(InputError, match=f"{name}.*{message}"):
        read(name, content)


def test_a_document_that_unpacks_too_large(read, archive):
    with pytest.raises(InputError, match="once unpacked"):
        read("a.docx", archive({"word/document.xml": bytes(20 << 20)}))


def test_a_file_over_the_limit_is_refused_unread(tmp_path):
    with (path := tmp_path / "huge.txt").open("wb") as sparse:
        sparse.truncate(600 << 20)
    with pytest.raises(InputError, match="larger than 512 MB"):
        list(read_laws(path))


@pytest.fixture
def site(tmp_path):
    """The address of a local server of the test's folder, and the paths asked of it."""
    asked = []

    class Handler(SimpleHTTPRequestHandler):
        def log_message(self, *_):
            asked.append(self.path)

    with HTTPServer(("127.0.0.1", 0), partial(Handler, directory=tmp_path)) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}", asked
        server.shutdown()


def test_a_url(tmp_path, site):
    (tmp_path / "kite act.txt").write_text("Article 1\nFly low.")
    (law,) = read_laws(url := f"{site[0]}/kite%20act.txt")
    assert (law.provisions[0].citation, law.document.source) == ("Kite Act, Article 1", url)
    with pytest.raises(InputError, match="404"):
        list(read_laws(f"{site[0]}/missing.txt"))


def test_xml_reads_no_other_file_or_address(tmp_path, site, read):
    (other := tmp_path / "other.txt").write_text("private")
    address, asked = site
    law = "<law><p>Article 1</p><p>Fly &x; low.</p></law>"
    for target in (other.as_uri(), f"{address}/other.txt"):
        with pytest.raises(InputError, match="not well formed"):
            read("a.xml", f'<!DOCTYPE law [<!ENTITY x SYSTEM "{target}">]>{law}')
    assert read("a.xml", f'<!DOCTYPE law SYSTEM "{address}/law.dtd">{law.replace("&x;", "")}')
    assert asked == []


def test_entities_cannot_multiply(read):
    entities = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
    with pytest.raises(InputError, match="not well formed"):
        read("a.xml", f'<!DOCTYPE law [<!ENTITY e0 "kite">{entities}]><law>&e9;</law>')


def test_the_files_of_a_folder(tmp_path):
    for name in ("b.txt", "a/c.pdf", ".git/d.txt", ".e.txt", "~$f.docx"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    assert files_in(tmp_path) == [tmp_path / "a/c.pdf", tmp_path / "b.txt"]
