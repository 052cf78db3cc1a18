"""Groups of options that several commands share."""

from dataclasses import asdict, dataclass
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from cyclopts import Group, Parameter
from cyclopts.validators import Number

from hereunder.errors import InputError
from hereunder.interfaces.cli.output import progress
from hereunder.settings import (
    CHANNELS,
    PAPER_WEIGHTS,
    AskOptions,
    CaseContext,
    Method,
    ModelSettings,
    require_weights,
)

if TYPE_CHECKING:
    from hereunder.library import Library

_MODELS = Group("Models", sort_key=1)
_DAR = Group("Decompose-and-Refine", sort_key=2)
_CBR = Group("Similar cases", sort_key=3)
_MODEL_DEFAULTS = ModelSettings()
_ASK_DEFAULTS = AskOptions()

AsOf = Annotated[
    str | None, Parameter(metavar="DATE", help="Use the law in force on this day, not today's.")
]
Within = Annotated[
    tuple[str, ...],
    Parameter(
        name="--in",
        metavar="NAME",
        show_default=False,
        help="Only this act or jurisdiction. May be repeated.",
    ),
]
Batch = Annotated[
    Path | None, Parameter(metavar="FILE", help="Read questions from JSON Lines, CSV or Excel.")
]
Count = Annotated[int, Parameter(name=("-k", "--k"), metavar="N", help="How many to return.")]
Weights = Annotated[
    str, Parameter(metavar="Q,S,E", help="Weights of a case's question, support and entities.")
]
DEFAULT_WEIGHTS = ",".join(map(str, PAPER_WEIGHTS))


def day(text: str | None) -> date | None:
    if text is None:
        return None
    from hereunder.text.dates import parse_date

    return parse_date(text)


def parse_weights(text: str) -> tuple[float, float, float]:
    try:
        question, support, entities = map(float, text.split(","))
    except ValueError:
        raise InputError(f"Write --weights as {DEFAULT_WEIGHTS}, not {text!r}.") from None
    weights = question, support, entities
    require_weights(weights)
    return weights


@Parameter(name="*")
@dataclass(frozen=True, kw_only=True)
class Common:
    library: Annotated[
        str | None,
        Parameter(
            env_var="HEREUNDER_LIBRARY",
            metavar="DIR_OR_URL",
            help="The library to use, if not ./.hereunder.",
        ),
    ] = None
    json: Annotated[bool, Parameter(show_default=False, help="Print JSON alone.")] = False

    def open(self, models: "Encoder | None" = None) -> "Library":
        from hereunder.library import Library

        settings = asdict(models) if models else {}
        return Library(self.library or None, progress=progress, **settings)


@Parameter(name="*", group=_MODELS)
@dataclass(frozen=True, kw_only=True)
class Encoder:
    encoder: Annotated[
        str,
        Parameter(
            env_var="HEREUNDER_ENCODER",
            metavar="SPEC",
            help="For embeddings: a preset, hf:REPO_OR_FOLDER, ollama:NAME, openai:NAME or none.",
        ),
    ] = _MODEL_DEFAULTS.encoder
    base_url: Annotated[
        str | None, Parameter(metavar="URL", help="Any OpenAI-compatible server.")
    ] = None
    timeout: Annotated[
        float,
        Parameter(
            metavar="SECONDS", validator=Number(gt=0), help="How long to wait for a server's reply."
        ),
    ] = _MODEL_DEFAULTS.timeout


@Parameter(name="*", group=_MODELS)
@dataclass(frozen=True, kw_only=True)
class Models(Encoder):
    """Its fields are those of ModelSettings."""

    model: Annotated[
        str | None,
        Parameter(
            env_var="HEREUNDER_MODEL",
            metavar="SPEC",
            help="The language model: ollama:NAME, openai:NAME or hf:REPO_OR_FOLDER.",
        ),
    ] = None
    context_tokens: Annotated[
        int | None,
        Parameter(metavar="N", help="The model's window, where the server does not tell."),
    ] = None
    reranker: Annotated[
        str,
        Parameter(
            metavar="SPEC", help="For dar and parser: hf:REPO_OR_FOLDER, openai:NAME or none."
        ),
    ] = _MODEL_DEFAULTS.reranker
    cache: Annotated[
        bool,
        Parameter(negative="--no-cache", show_default=False, help="Reuse the model's replies."),
    ] = True


@Parameter(name="*")
@dataclass(frozen=True, kw_only=True)
class Asking:
    """Its fields are those of AskOptions, as they are typed."""

    method: Annotated[Method, Parameter(metavar="NAME", help="How to answer.")] = "auto"
    as_of: AsOf = None
    within: Within = ()
    explain: Annotated[
        bool, Parameter(show_default=False, help="Show queries, candidates, scores and timings.")
    ] = False
    decompose: Annotated[
        bool,
        Parameter(negative="--no-decompose", group=_DAR, help="Split the question into issues."),
    ] = True
    refine: Annotated[
        bool,
        Parameter(negative="--no-refine", group=_DAR, help="Search with the model's queries."),
    ] = True
    channels: Annotated[
        str, Parameter(group=_DAR, metavar="LIST", help="Which of the three queries to run.")
    ] = ",".join(CHANNELS)
    per_issue: Annotated[
        int, Parameter(group=_DAR, metavar="N", help="Provisions to select for each issue.")
    ] = _ASK_DEFAULTS.per_issue
    k: Annotated[Count, Parameter(group=_CBR, help="How many cases.")] = _ASK_DEFAULTS.k
    weights: Annotated[Weights, Parameter(group=_CBR)] = DEFAULT_WEIGHTS
    context: Annotated[
        CaseContext, Parameter(group=_CBR, metavar="PART", help="What the model sees of a case.")
    ] = _ASK_DEFAULTS.context

    def keywords(self) -> dict[str, Any]:
        """Arguments for Library.ask, checked before any slow work starts."""
        keywords: dict[str, Any] = asdict(self) | {
            "as_of": day(self.as_of),
            "channels": tuple(self.channels.replace(",", " ").split()),
            "weights": parse_weights(self.weights),
        }
        AskOptions(**keywords)
        return keywords


# Frozen, so one instance serves as the default of every command.
COMMON, ENCODER, MODELS, ASKING = Common(), Encoder(), Models(), Asking()
