"""Loading the models that need the optional `torch` extra."""

from collections.abc import Callable
from contextlib import suppress
from importlib.util import find_spec
from logging import ERROR
from typing import TypeVar

from hereunder.errors import ModelUnavailableError
from hereunder.installing import install_command
from hereunder.models.hub import first_line, is_known, keep_private, model_file

T = TypeVar("T")

_MODULES = ("torch", "transformers", "sentence_transformers", "llguidance")


def installed() -> bool:
    return all(find_spec(module) for module in _MODULES)


def require(repo: str) -> None:
    if not installed():
        command = install_command(*(module.replace("_", "-") for module in _MODULES))
        raise ModelUnavailableError(f"{repo} runs on PyTorch. Install it with: {command}")


def load(repo: str, build: Callable[[bool], T], *needed: str) -> T:
    """`build` takes whether to use local files only. It goes online only if they will not do.

    Offline, a file that was never fetched passes for one that the model lacks, and a default
    silently takes its place. So the tokeniser's files, and any others `needed`, must be known.
    """
    require(repo)
    keep_private()
    model_file(repo, "config.json")  # a wrong name fails here, before the slow imports
    from transformers.utils import logging

    logging.set_verbosity(ERROR)
    logging.set_tqdm_hook(lambda make, args, kwargs: make(*args, **{**kwargs, "disable": True}))
    if all(is_known(repo, name) for name in ("tokenizer.json", "tokenizer_config.json", *needed)):
        with suppress(OSError):
            return _built(repo, build, offline=True)
    return _built(repo, build, offline=False)


def _built(repo: str, build: Callable[[bool], T], *, offline: bool) -> T:
    try:
        return build(offline)
    except Exception as error:  # transformers raises many kinds for a model that it cannot run
        if isinstance(error, ModelUnavailableError) or (offline and isinstance(error, OSError)):
            raise
        raise ModelUnavailableError(f"Cannot load {repo}: {first_line(error)}.") from error
