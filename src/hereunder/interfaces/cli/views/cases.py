"""Cases: a list, one in full, what is stale, and the report of an import."""

from collections.abc import Sequence

from hereunder.interfaces.cli.views.changes import marked
from hereunder.interfaces.cli.views.page import BAD, DOUBT, Part, Screen, cited, excerpt, plural
from hereunder.types.cases import Case, CaseImportReport


def show_cases(cases: Sequence[Case], is_filtered: bool = False) -> None:
    page = Screen()
    if not cases:
        none = "The library holds no cases. Import some with `hereunder cases add FILE`."
        page.line("No case matches." if is_filtered else none)
    for start in range(0, len(cases), 500):  # each call to the console has a fixed cost
        lines = (("\n", *_title(case)) for case in cases[start : start + 500])
        page.line(*[part for line in lines for part in line][1:])


def show_case(case: Case) -> None:
    page = Screen()
    page.line(*cited(f"Case {case.id}", ""), *_marks(case))
    about = {
        "Date": case.date,
        "Confirmed": case.confirmed,
        "Author": case.author,
        "Matter": case.matter,
        "Tags": "; ".join(case.tags),
        "Source": case.source,
        "URL": case.url,
        "Rests on": "; ".join(case.rests_on),
        "Linked to": "; ".join(dict.fromkeys(link.citation for link in case.links)),
        "Not in the library": "; ".join(case.unlinked),
        "Version": case.version,
    }
    for name, value in (*about.items(), *case.extra.items()):
        if value:
            page.line((f"{name}: ", "dim"), str(value), indent=2)
    _changes(page, case)
    for name in ("facts", "question", "answer", "support"):
        if text := getattr(case, name):
            page.heading(name.capitalize())
            page.quotation(text, indent=2)


def show_stale(cases: Sequence[Case]) -> None:
    page = Screen()
    for case in cases:
        page.line(*_title(case), (f"  version {case.version}", "dim"))
        _changes(page, case)
        page.line()
    if cases:
        page.line(
            f"{plural(len(cases), 'stale case')}. Correct one with `cases edit ID`, and clear its "
            "flag with `cases confirm ID --based-on VERSION`."
        )
    else:
        page.line("No case is stale.")


def show_confirmed(before: Case) -> None:
    """So that no change is confirmed unseen."""
    if before.stale:
        page = Screen()
        page.line("You have confirmed that the case holds despite these changes:")
        _changes(page, before)
        page.line()


def show_case_import(report: CaseImportReport) -> None:
    page = Screen()
    if report.dry_run:
        kept = ((header, "(kept as it is)") for header in report.other_columns)
        page.table(("Column", "Field"), [*report.columns.items(), *kept])
        for case in report.preview:
            page.heading(*_title(case))
            page.quotation(excerpt(case.answer), indent=2)
            about = (case.date, case.author, case.matter, *case.tags, *case.rests_on)
            if any(about):
                page.line(("; ".join(str(each) for each in about if each), "dim"), indent=2)
        page.line()
    elif report.other_columns:
        page.line(f"Other columns, kept as they are: {', '.join(report.other_columns)}.")
    others = {
        "repeated": report.duplicates,
        "deleted earlier": report.deleted,
        "rejected": len(report.rejected),
    }
    page.line(
        f"Cases: {report.added:,} added, {report.replaced:,} replaced, ",
        f"{report.unchanged:,} unchanged",
        *(f", {count:,} {name}" for name, count in others.items() if count),
        f", of {plural(report.rows, 'row')}." if any(others.values()) else ".",
        f" This was a dry run: nothing was stored. Version {report.version}." * report.dry_run,
    )


def _title(case: Case) -> list[Part]:
    return [*cited(case.id, excerpt(case.question)), *_marks(case)]


def _marks(case: Case) -> list[Part]:
    marks = (("  [draft]", DOUBT), case.status == "draft"), (("  [stale]", BAD), case.stale)
    return [mark for mark, applies in marks if applies]


def _changes(page: Screen, case: Case) -> None:
    for change in case.stale:
        page.line((f"{change.kind.capitalize()}: ", BAD), *cited(change.citation, ""), indent=2)
        page.quotation(*([*map(marked, change.edits)] or [change.old_text]), indent=4)
