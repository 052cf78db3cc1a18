"""How `verify` judges labelled passages, by language, as text, DOCX and PDF.

    python benchmarks/citation_check.py PASSAGES.jsonl LAWS... [--formats text,docx,pdf]
        [--model SPEC | --relay FOLDER] [--libraries FOLDER] [--show]

Each row has `id`, `file` (a law in one of the LAWS folders), `text`, `label` ("true" or "false")
and `kind`. A passage is flagged if any citation is neither `verified` nor `exists`, and verified
if none is flagged and one is `verified`. "Any green" also counts one that is flagged elsewhere.
PDFs are made from the DOCX files by LibreOffice (`soffice`).

`--relay` serves a model that has no server here. Each run writes the prompts that lack a reply to
FOLDER/prompts.txt. The model appends {"key": "...", "reply": {...}} for each to
FOLDER/replies.jsonl, and the run is repeated until it prints the table.
"""

import argparse
import gzip
import subprocess
import tempfile
from collections import defaultdict
from pathlib import Path

from relay import Server, printed, read
from word_documents import write_docx

from hereunder import Library
from hereunder.errors import ModelUnavailableError
from hereunder.types.law import Upload

COLUMNS = {
    "False verified": (lambda row: row["label"] == "false", "verified"),
    "False, any green": (lambda row: row["label"] == "false", "green"),
    "False flagged": (lambda row: row["label"] == "false", "flagged"),
    "True flagged": (lambda row: row["label"] == "true", "flagged"),
    "True figures and quotations verified": (
        lambda row: row["label"] == "true" and row["kind"] != "paraphrase",
        "verified",
    ),
}


def library_of(name, laws, folder, model=None):
    library = Library(folder / name, model=model, cache=False)
    if not library.exists():
        path = next(p for place in laws for p in (place / name, place / f"{name}.gz") if p.exists())
        is_packed = path.suffix == ".gz"
        library.add(Upload(path.stem, gzip.decompress(path.read_bytes())) if is_packed else path)
    return library


def files_of(rows, format, folder):
    """Named by position, since an id need not be a file's name."""
    paths = [folder / f"{number}.docx" for number in range(len(rows))]
    for row, path in zip(rows, paths, strict=True):
        write_docx(row["text"], path)
    if format == "pdf":
        profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
        for start in range(0, len(paths), 100):
            command = ["soffice", profile, "--headless", "--convert-to", "pdf", "--outdir", folder]
            subprocess.run([*command, *paths[start : start + 100]], check=True, capture_output=True)
    return [path.with_suffix(f".{format}") for path in paths]


def outcomes_of(verification):
    statuses = {citation.status for citation in verification.citations}
    flagged, green = bool(statuses - {"verified", "exists"}), "verified" in statuses
    return {"flagged": flagged, "green": green, "verified": green and not flagged}


def print_table(title, judged, key):
    groups = defaultdict(list)
    for row, outcomes in judged:
        groups[row[key]].append((row, outcomes))
    print(f"\n| {title} | {' | '.join(COLUMNS)} |\n|{'---|' * (len(COLUMNS) + 1)}")
    for name, group in [*sorted(groups.items()), ("all", judged)]:
        cells = []
        for applies, outcome in COLUMNS.values():
            found = [outcomes[outcome] for row, outcomes in group if applies(row)]
            cells.append(
                f"{sum(found)}/{len(found)} ({sum(found) / len(found):.1%})" if found else ""
            )
        print(f"| {name} | {' | '.join(cells)} |")


def print_miss(row, verification, outcomes):
    expected = "flagged" if row["label"] == "false" else "verified"
    is_paraphrase = (row["label"], row["kind"]) == ("true", "paraphrase")
    if outcomes["flagged"] if is_paraphrase else not outcomes[expected]:
        print(f"\n{row['id']} {row['label']} {row['kind']}: {row['text']!r}")
        for citation in verification.citations:
            print(f"  {citation.status}: {citation.citation}. {citation.detail}")


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("passages", type=Path)
    parser.add_argument("laws", type=Path, nargs="+")
    parser.add_argument("--formats", default="text,docx,pdf")
    parser.add_argument("--model")
    parser.add_argument("--relay", type=Path)
    parser.add_argument("--libraries", type=Path, help="where to keep them between runs")
    parser.add_argument("--show", action="store_true", help="print each passage that was missed")
    options = parser.parse_args()
    rows, relay = read(options.passages), options.relay and Server(options.relay)
    model = relay.model if relay else options.model
    with tempfile.TemporaryDirectory() as temporary:
        folder = options.libraries or Path(temporary)
        names = dict.fromkeys(row["file"] for row in rows)
        libraries = {name: library_of(name, options.laws, folder, model) for name in names}
        for format in options.formats.split(","):
            paths = files_of(rows, format, Path(temporary)) if format != "text" else rows
            judged = []
            for row, path in zip(rows, paths, strict=True):
                library = libraries[row["file"]]
                row["language"] = library.list()[0].language
                try:
                    found = (
                        library.verify_text(row["text"]) if path is row else library.verify(path)
                    )
                except ModelUnavailableError:
                    if not (relay and relay.waiting):
                        raise
                    continue
                judged.append((row, outcomes_of(found)))
                if options.show:
                    print_miss(row, found, judged[-1][1])
            if len(judged) == len(rows):
                print_table(format, judged, "language")
                print_table(format, judged, "kind")
        for library in libraries.values():
            library.close()
    if relay:
        options.relay.mkdir(parents=True, exist_ok=True)
        (options.relay / "prompts.txt").write_text(printed(relay.waiting) + "\n", "utf-8")
        print(f"\n{len(relay.waiting)} prompts wait in {options.relay / 'prompts.txt'}.")


if __name__ == "__main__":
    main()
