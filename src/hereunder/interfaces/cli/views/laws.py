"""Documents, import reports and passages."""

from collections.abc import Sequence
from datetime import date

from hereunder.interfaces.cli.views.page import DOUBT, GOOD, Screen, cited, plural
from hereunder.types.law import Document, ImportedLaw, ImportReport, Passage

_PART_NOUNS = {"recital": "recital", "schedule": "schedule item", "addendum": "addendum section"}
_MOST_LINES = 8  # of one kind of detail; --json has them all


def version_of(document: Document) -> str:
    start = document.in_force_from
    return (f"in force from {start}" if start else "date unknown") + _repeal(document)


def _repeal(document: Document) -> str:
    if isinstance(document.repealed, date):
        return f", repealed {document.repealed}"
    return ", repealed" if document.repealed else ""


def show_documents(documents: Sequence[Document]) -> None:
    page = Screen()
    if not documents:
        page.line("The library holds no laws. Import some with `hereunder add PATH`.")
        return
    columns = ["Title", "Sections", "In force from"]
    if len({document.title for document in documents}) < len(documents):
        columns.append("Id")  # needed only to name one of several with the same title
    rows = (
        (d.title, f"{d.sections:,}", f"{d.in_force_from or 'unknown'}{_repeal(d)}", d.id)
        for d in documents
    )
    page.table(columns, (row[: len(columns)] for row in rows))


def show_removed(documents: Sequence[Document]) -> None:
    page = Screen()
    for document in documents:
        page.line("Removed ", (document.title, "bold"), f", {version_of(document)}.")


def show_import(report: ImportReport) -> None:
    page = Screen()
    for law in report.documents:
        _imported(page, law, report.dry_run)
    if len(report.documents) > 1:
        provisions = sum(law.provisions for law in report.documents)
        page.heading(f"{plural(len(report.documents), 'law')}, {plural(provisions, 'provision')}.")
    if report.dry_run:
        page.line(("Dry run: nothing was stored.", DOUBT))


def _imported(page: Screen, law: ImportedLaw, dry_run: bool) -> None:
    document = law.document
    outcome = f"would be {law.outcome}" if dry_run else law.outcome
    style = "dim" if law.outcome == "unchanged" else GOOD
    page.line((outcome.capitalize(), style), " ", (document.title, "bold"))
    counts = [plural(document.sections, "section")]
    counts += [plural(law.parts[p], noun) for p, noun in _PART_NOUNS.items() if law.parts.get(p)]
    page.line(
        f"{', '.join(counts)}; {plural(law.provisions, 'provision')}; {version_of(document)}",
        indent=2,
    )
    for label, style, notes in (("Check", DOUBT, law.gaps), ("Left out", "dim", law.dropped)):
        for note in notes[:_MOST_LINES]:
            page.line((f"{label}: ", style), note, indent=2)
        if len(notes) > _MOST_LINES:
            page.line((f"{label}: ", style), _more(notes), indent=2)


def show_passage(passage: Passage) -> None:
    page = Screen()
    page.line(*cited(passage.citation, passage.heading))
    page.line((f"{passage.document.title}, {version_of(passage.document)}", "dim"))
    page.line()
    page.quotation(passage.text)
    links = (("Refers to", passage.refers_to), ("Referred to by", passage.referred_to_by))
    for label, citations in links:
        if citations:
            page.heading(label)
            page.line("\n".join(citations[:_MOST_LINES]), indent=2)
        if len(citations) > _MOST_LINES:
            page.line((_more(citations), "dim"), indent=2)


def _more(lines: Sequence[str]) -> str:
    return f"{len(lines) - _MOST_LINES:,} more, which --json lists"
