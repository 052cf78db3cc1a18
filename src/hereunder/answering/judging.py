"""A trusted model reads the shortlists, and for each issue chooses one, several or none."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain

from hereunder.answering.excerpts import FULL_SIZE, described
from hereunder.answering.prompts import listed, numbered, prompt, record, several, text
from hereunder.answering.retrieval import LONGEST, sought_by
from hereunder.answering.run import Run, together
from hereunder.errors import ModelReplyError
from hereunder.protocols import Prompt
from hereunder.types.answers import PlannedIssue, Question
from hereunder.types.law import Hit, Provision

Shortlisted = tuple[PlannedIssue, Sequence[Hit]]

_VERDICT = record(
    reason=text(800),
    chosen=several({"type": "integer"}, 10, 0),
    sure={"type": "boolean"},
    search=several(text(800), 6, 0),
)
_TOKENS_AN_ISSUE = 300
_MOST_AT_ONCE = 5  # issues
_READ_FURTHER = 3  # this many candidates have twice the room
# How many candidates, and how many bytes of each, as the window allows less and less.
_SIZES = ((2 * LONGEST, FULL_SIZE), (16, 800), (12, 600), (8, 500), (5, 400))


@dataclass(frozen=True, slots=True)
class Verdict:
    chosen: tuple[Provision, ...]
    sure: bool
    reason: str = ""
    search: tuple[str, ...] = ()


def judge(run: Run, issues: Sequence[Shortlisted]) -> list[Verdict | None]:
    """In one call where the window allows. None, with a warning, where the model gave nothing."""
    if 1 < len(issues) <= _MOST_AT_ONCE:
        asked, shown = _prompt(run, issues, *_SIZES[0])
        if run.require_model().fits(asked):
            return _verdicts(run, issues, asked, shown)
    return list(chain(*together(lambda issue: _alone(run, issue), issues)))


def judge_prompt(question: Question, issues: Sequence[str], provisions: Sequence[str]) -> Prompt:
    schema = record(issues=several(_VERDICT, len(issues), len(issues)))
    values = {"provisions": listed(provisions), "issues": numbered(issues)}
    tokens = _TOKENS_AN_ISSUE * len(issues) + 100
    return prompt("judge", schema, tokens, question.facts, question=question.question, **values)


def _alone(run: Run, issue: Shortlisted) -> list[Verdict | None]:
    for most, size in _SIZES:
        asked, shown = _prompt(run, [issue], most, size)
        if run.require_model().fits(asked):
            break
    if len(shown) < len(issue[1]):
        run.warnings.append(
            f"The model's context window had room for {len(shown)} of the {len(issue[1])} "
            f"candidates for “{issue[0].question}”."
        )
    return _verdicts(run, [issue], asked, shown)


def _prompt(
    run: Run, issues: Sequence[Shortlisted], most: int, size: int
) -> tuple[Prompt, list[Provision]]:
    sought: dict[Provision, str] = {}
    for issue, hits in issues:
        for hit in hits[:most]:
            sought[hit.provision] = f"{sought.get(hit.provision, '')} {sought_by(issue)}"
    # In the order of the statute, so that a paragraph is read with those that it refers to.
    shown = sorted(sought, key=lambda provision: (provision.document_id, provision.key))
    likeliest = {hit.provision for _, hits in issues for hit in hits[:_READ_FURTHER]}
    lines = [described(p, run.catalog, sought[p], size * (1 + (p in likeliest))) for p in shown]
    return judge_prompt(run.question, [issue.question for issue, _ in issues], lines), shown


def _verdicts(
    run: Run, issues: Sequence[Shortlisted], asked: Prompt, shown: Sequence[Provision]
) -> list[Verdict | None]:
    with run.step("judge") as detail:
        try:
            replies = run.call(run.first_fitting([asked]))["issues"]
            if any(not 1 <= n <= len(shown) for reply in replies for n in reply["chosen"]):
                raise ModelReplyError("It chose a number that was not listed.")
        except ModelReplyError as error:
            run.warnings.append(f"The model gave no choice, so the ranker's stands. {error}")
            return [None for _ in issues]
        verdicts = [
            Verdict(
                tuple(shown[n - 1] for n in dict.fromkeys(reply["chosen"])),
                reply["sure"],
                reply["reason"].strip(),
                tuple(query for query in reply["search"] if query.strip()),
            )
            for reply in replies
        ]
        detail["issues"] = [
            reply | {"chosen": [provision.citation for provision in verdict.chosen]}
            for reply, verdict in zip(replies, verdicts, strict=True)
        ]
    return [*verdicts]
