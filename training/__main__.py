"""python -m training WORK remakes the shipped weights. It resumes where it stopped."""

import argparse
from pathlib import Path

from hereunder.models.builtin import WEIGHTS
from hereunder.search.expansion import TERM_VECTORS
from hereunder.search.ranker import SHIPPED, weights_json
from hereunder.stores.entries import passage_of
from training.data import LANGUAGES, acts, invented_acts
from training.encoder import RECIPES, train
from training.expansion import fit_term_vectors
from training.export import export
from training.ranker import fit_weights
from training.trials import trials

STEPS = (*RECIPES, "expansion", "ranker")


def make_encoder(name: str, work: Path) -> None:
    recipe = RECIPES[name]
    own = [*acts("encoder", recipe.languages), *invented_acts(recipe.languages)]
    checked = {act.name for act in acts("check", recipe.languages)}
    own = [act for act in own if act.name not in checked]  # such as the English of a French act
    texts = [passage_of(provision) for act in own for provision in act.provisions]
    texts += [item.question.whole for act in own for item in act.questions]
    export(train(recipe, own, work / f"{name}.pt"), recipe.smoothed, texts, WEIGHTS / name)


def make_expansion() -> None:
    for language in "en", "zh", "de", "fr":  # in a large Korean library it did no good
        own = [*acts("encoder", (language,)), *invented_acts((language,))]
        fit_term_vectors(own, TERM_VECTORS / f"{language}.npz")


def make_ranker(work: Path) -> None:
    SHIPPED.write_bytes(weights_json(fit_weights(list(trials(work, LANGUAGES)))) + b"\n")


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("work", type=Path, help="keeps checkpoints and libraries")
parser.add_argument("--steps", nargs="+", choices=STEPS, default=STEPS)
given = parser.parse_args()
given.work.mkdir(parents=True, exist_ok=True)
for step in given.steps:
    if step in RECIPES:
        make_encoder(step, given.work)
    elif step == "expansion":
        make_expansion()
    else:
        make_ranker(given.work)
