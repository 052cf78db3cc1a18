"""The options that the commands on cases share."""

import sys
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

from cyclopts import Group, Parameter

from hereunder.errors import InputError

if TYPE_CHECKING:
    from hereunder.types.answers import Answer

CaseId = Annotated[str, Parameter(name="ID")]
Flag = Annotated[bool, Parameter(show_default=False)]
Sort = Annotated[
    str | None,
    Parameter(
        metavar="FIELD",
        help="date, matter, author, question, id or status; --sort=-date is the latest first.",
    ),
]
Swaps = Annotated[tuple[str, ...], Parameter(metavar="OLD=NEW", show_default=False)]
BasedOn = Annotated[str | None, Parameter(metavar="VERSION")]
CaseVersion = Annotated[
    BasedOn, Parameter(help="The version that you read. Refuses if the case has changed since.")
]
_Text = Annotated[str | None, Parameter(metavar="TEXT")]
_Texts = Annotated[tuple[str, ...] | None, Parameter(metavar="TEXT")]


def pairs(option: str, form: str, written: Sequence[str]) -> dict[str, str]:
    if bad := [pair for pair in written if "=" not in pair]:
        raise InputError(f"Write {option} as {form}, not {bad[0]!r}.")
    split = (pair.split("=", 1) for pair in written)
    return {name.strip(): value.strip() for name, value in split}


def answer_in(name: str) -> "Answer":
    """What `ask --json` wrote to this file or, for "-", to standard input."""
    from pydantic import TypeAdapter, ValidationError

    from hereunder.readers.files import load
    from hereunder.types.answers import Answer
    from hereunder.types.law import Upload

    file = load(Upload("standard input", sys.stdin.buffer.read()) if name == "-" else Path(name))
    try:
        return TypeAdapter(Answer).validate_json(file.text())
    except ValidationError as error:
        first = error.errors()[0]
        cause = f"{'.'.join(map(str, first['loc']))} {first['msg']}".strip()
        raise file.error(f"not one answer as `ask --json` prints it ({cause}).") from None


@Parameter(name="*", group=Group("Which cases", sort_key=1))
@dataclass(frozen=True, kw_only=True)
class Filters:
    """Its fields are the arguments of Casebase.list."""

    tag: Annotated[_Text, Parameter(help="Only those with this tag.")] = None
    matter: Annotated[_Text, Parameter(help="Only those of this matter.")] = None
    author: Annotated[_Text, Parameter(help="Only those by this author.")] = None
    text: Annotated[_Text, Parameter(help="Only those that have all these words.")] = None
    stale: Annotated[Flag, Parameter(help="Only those whose law has changed.")] = False
    status: Annotated[
        Literal["approved", "draft"] | None, Parameter(metavar="NAME", help="Only these.")
    ] = None


@Parameter(name="*", group=Group('Fields of the case ("" empties one)', sort_key=1))
@dataclass(frozen=True, kw_only=True)
class Fields:
    question: _Text = None
    answer: _Text = None
    answer_file: Annotated[
        Path | None, Parameter(metavar="FILE", help="The answer, from a text, Word or PDF file.")
    ] = None
    facts: _Text = None
    support: _Text = None
    source: _Text = None
    url: _Text = None
    rests_on: Annotated[
        _Texts, Parameter(help="A citation or record id. Repeat it to give the whole list.")
    ] = None
    tags: Annotated[_Texts, Parameter(name="--tag", help="Repeat it to give the whole list.")] = (
        None
    )
    matter: _Text = None
    author: _Text = None
    date: Annotated[str | None, Parameter(metavar="DATE", help="Of the advice.")] = None
    status: Annotated[Literal["approved", "draft"] | None, Parameter(metavar="NAME")] = None

    def given(self) -> dict[str, Any]:
        values = {name: value for name, value in asdict(self).items() if value is not None}
        if file := values.pop("answer_file", None):
            if "answer" in values:
                raise InputError("Give either --answer or --answer-file.")
            from hereunder.readers import read_text

            values["answer"] = read_text(file)
        return values


ALL, UNCHANGED = Filters(), Fields()
