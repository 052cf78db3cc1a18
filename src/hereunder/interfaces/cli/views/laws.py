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
    columns = {
        "Title": [d.title for d in documents],
        "Kind": [d.kind for d in documents],
        "Sections": [f"{d.sections:,}" for d in documents],
        "In force from": [f"{d.in_force_from or 'unknown'}{_repeal(d)}" for d in documents],
    }
    if any(wordings := [_currency(document) for document in documents]):
        columns["Wording"] = wordings
    if len({document.title for document in documents}) < len(documents):
        columns["Id"] = [d.id for d in documents]  # needed only to name one of several
    page.table(list(columns), zip(*columns.values(), strict=True))


def _currency(document: Document) -> str:
    if document.as_enacted:
        return "as enacted"
    if document.current_to:
        return f"current to {document.current_to}"
    return f"fetched {document.fetched}" if document.fetched else ""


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
        page.line(("Dry run: nothing was stored.", DOUBT), (f" Version {report.version}.", "dim"))


def _imported(page: Screen, law: ImportedLaw, dry_run: bool) -> None:
    document = law.document
    outcome: str = "left out" if law.outcome == "undecided" else law.outcome
    outcome = f"would be {outcome}" if dry_run else outcome
    style = {"unchanged": "dim", "undecided": DOUBT}.get(law.outcome, GOOD)
    page.line((outcome.capitalize(), style), " ", (document.title, "bold"))
    counts = [plural(document.sections, "section")]
    counts += [plural(law.parts[p], noun) for p, noun in _PART_NOUNS.items() if law.parts.get(p)]
    about = [", ".join(counts), plural(law.provisions, "provision"), version_of(document)]
    about += [_currency(document), document.kind * (document.kind != "legislation")]
    page.line("; ".join(filter(None, about)), indent=2)
    for label, style, notes in (
        ("Doubtful", DOUBT, law.gaps),
        ("Note", "dim", law.notices),
        ("Left out", "dim", law.dropped),
    ):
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
