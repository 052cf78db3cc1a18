"""One small act in several wordings, for tests of what replaces what."""

from datetime import date

from laws import found

from hereunder.types.law import Upload

DAY = date(2020, 1, 1)
RULES = (
    "A barge may moor at the quay for {n} days in any month.",
    "A ship at anchor must show a white light from dusk until dawn.",
    "A master who spills oil in the harbour must report it at once.",
)
OTHER = ("Pilots wear uniform.", "Tugs give way to ferries.", "Fees fall due every quarter.")


def text(n=3, rules=RULES, first=1, title="Harbour Act 2020", dated=True):
    sections = [f"## {at}. Rule\n\n{rule.format(n=n)}\n" for at, rule in enumerate(rules, first)]
    return "\n".join(["---\nin_force_from: 2020-01-01\n---\n" * dated + f"# {title}\n", *sections])


def upload(name="act.md", **what):
    return Upload(name, text(**what).encode())


def saved(file, **what):
    file.parent.mkdir(exist_ok=True)
    file.write_text(text(**what))
    return file


def outcomes(report):
    return [law.outcome for law in report.documents]


def days(library):
    return sorted(rule.split()[8] for rule in found(library, "barge"))
