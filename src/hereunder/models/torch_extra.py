"""Loading the models that need the optional `torch` extra."""

import sys
from collections.abc import Callable
from contextlib import suppress
from importlib.util import find_spec
from typing import TypeVar

from hereunder.errors import ModelUnavailableError
from hereunder.models.hub import first_line, keep_private, model_file

T = TypeVar("T")

_MODULES = ("torch", "transformers", "sentence_transformers", "llguidance")


def installed() -> bool:
    return all(find_spec(module) for module in _MODULES)


def require(repo: str) -> None:
    if not installed():
        raise ModelUnavailableError(
            f"{repo} runs on PyTorch. Install the torch extra: "
            f'run `{sys.executable} -m pip install ".[torch]"` in a checkout of Hereunder.'
        )


def load(repo: str, build: Callable[[bool], T], *, try_offline: bool = True) -> T:
    """`build` takes whether to use local files only. It goes online only if they do not do."""
    require(repo)
    keep_private()
    model_file(repo, "config.json")  # a wrong name fails here, before the slow imports
    from transformers.utils import logging

    logging.set_verbosity_error()  # type: ignore[no-untyped-call]
    logging.set_tqdm_hook(lambda make, args, kwargs: make(*args, **{**kwargs, "disable": True}))
    if try_offline:
        with suppress(OSError):
            return _built(repo, build, offline=True)
    try:
        return _built(repo, build, offline=False)
    except OSError as error:
        raise _unloadable(repo, error) from error


def _built(repo: str, build: Callable[[bool], T], *, offline: bool) -> T:
    try:
        return build(offline)
    except (OSError, ModelUnavailableError):
        raise
    except Exception as error:  # transformers raises many kinds for a model that it cannot run
        raise _unloadable(repo, error) from error


def _unloadable(repo: str, error: Exception) -> ModelUnavailableError:
    return ModelUnavailableError(f"Cannot load {repo}: {first_line(error)}.")
