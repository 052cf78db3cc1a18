import io
import zipfile

import pytest

from hereunder.readers import read_laws


@pytest.fixture
def read(tmp_path):
    """Save text or bytes under a name, and read the one law in it."""

    def read(name, content, **options):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        (law,) = read_laws(path, **options)
        return law

    return read


@pytest.fixture
def body():
    """The body of a law, by pinpoint such as "5A" or "5A/2"."""
    return lambda law: {
        f"{p.section}/{p.paragraph}".rstrip("/"): p for p in law.provisions if p.part == "body"
    }


@pytest.fixture
def pdf():
    """A PDF of pages, each a list of (x, y, text) or (x, y, text, size) or (..., size, bold)."""

    def show(x, y, text, size=10, bold=False):
        return f"BT /F{int(bold)} {size} Tf {x} {y} Td <{text.encode('cp1252').hex()}> Tj ET"

    def pdf(*pages):
        font = "<< /Type /Font /Subtype /Type1 /BaseFont /{} /Encoding /WinAnsiEncoding >>"
        kids = " ".join(f"{5 + 2 * index} 0 R" for index in range(len(pages)))
        objects = [
            "<< /Type /Catalog /Pages 2 0 R >>",
            f"<< /Type /Pages /Kids [{kids}] /Count {len(pages)} >>",
            font.format("Times-Roman"),
            font.format("Times-Bold"),
        ]
        for lines in pages:
            stream = "\n".join(show(*line) for line in lines)
            objects += [
                f"<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Contents {len(objects) + 2}"
                " 0 R /Resources << /Font << /F0 3 0 R /F1 4 0 R >> >> >>",
                f"<< /Length {len(stream)} >>\nstream\n{stream}\nendstream",
            ]
        text, table = "%PDF-1.4\n", "0000000000 65535 f \n"
        for number, content in enumerate(objects, 1):
            table += f"{len(text):010} 00000 n \n"
            text += f"{number} 0 obj\n{content}\nendobj\n"
        size = len(objects) + 1
        trailer = f"trailer\n<< /Size {size} /Root 1 0 R >>\nstartxref\n{len(text)}\n%%EOF\n"
        return f"{text}xref\n0 {size}\n{table}{trailer}".encode()

    return pdf


@pytest.fixture
def archive():
    def archive(members):
        with zipfile.ZipFile(saved := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as packed:
            for name, content in members.items():
                packed.writestr(name, content)
        return saved.getvalue()

    return archive
