"""Whether a model reads law well enough to choose provisions and draw conclusions.

It is given the real task on an invented act. The prompts never vary, so a library's reply cache
remembers the result, and they belong to no question's usage.
"""

import threading
from importlib.resources import files
from typing import Any
from weakref import WeakKeyDictionary

import orjson

from hereunder.answering import prompts
from hereunder.answering.judging import judge_prompt
from hereunder.answering.run import together
from hereunder.errors import ModelReplyError
from hereunder.protocols import LanguageModel
from hereunder.types.answers import Question

_MISTAKES_ALLOWED = 1  # of six, so always choosing, or never, fails

_results: WeakKeyDictionary[LanguageModel, bool] = WeakKeyDictionary()
_lock = threading.Lock()


def is_trusted(model: LanguageModel) -> bool:
    """Raises ModelUnavailableError: a server that is down says nothing about its model."""
    with _lock:
        if model not in _results:
            try:
                _results[model] = _mistakes(model) <= _MISTAKES_ALLOWED
            except ModelReplyError:
                return False  # not remembered, since the fault may pass
        return _results[model]


def _mistakes(model: LanguageModel) -> int:
    test = orjson.loads(files(prompts).joinpath("probes.json").read_bytes())

    def mistakes(probe: dict[str, Any]) -> int:
        issues = [issue["question"] for issue in probe["issues"]]
        asked = judge_prompt(Question(probe["question"]), issues, test["provisions"])
        replies = model.complete(asked).value["issues"]
        return sum(
            sorted(set(reply["chosen"])) not in issue["right"]
            for issue, reply in zip(probe["issues"], replies, strict=True)
        )

    return sum(together(mistakes, test["probes"]))
