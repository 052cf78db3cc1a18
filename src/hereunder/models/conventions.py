"""What a model's authors say about its use, where its configuration files do not."""

import re
from dataclasses import dataclass

from hereunder.errors import ModelUnavailableError
from hereunder.models.hub import model_file

SEARCH_CUE = "Represent this sentence for searching relevant passages: "


@dataclass(frozen=True, slots=True)
class Prefixes:
    plain: str = ""
    query: str = ""
    passage: str = ""


# By a model's name, from the model cards. The first match counts.
_PREFIXES = {
    r"(^|[/-])e5-(small|base|large)(?!.*instruct)": Prefixes("query: ", "query: ", "passage: "),
    r"nomic-embed-text": Prefixes("search_query: ", "search_query: ", "search_document: "),
    r"arctic-embed(2|-\w+-v2)": Prefixes(query="query: "),
    r"bge-(small|base|large)-zh": Prefixes(query="为这个句子生成表示以用于检索相关文章："),
    r"bge-(small|base|large)|mxbai-embed-large|uae-large|arctic-embed": Prefixes(query=SEARCH_CUE),
}
_ENGLISH_NAMES = re.compile(r"(?<!m)ms-marco|all-minilm|mxbai-embed-large|-en\b", re.IGNORECASE)


def documented_prefixes(name: str) -> Prefixes | None:
    return next((row for key, row in _PREFIXES.items() if re.search(key, name.lower())), None)


def english_by_name(name: str) -> bool:
    return bool(_ENGLISH_NAMES.search(name.rstrip("/").rpartition("/")[2]))


def english_only(repo: str) -> bool:
    """By its name, or because English is the one language on its model card."""
    if english_by_name(repo):
        return True
    import yaml

    try:
        header = model_file(repo, "README.md").read_text("utf-8").partition("\n---")[0]
        return yaml.safe_load(header)["language"] in ("en", ["en"])
    except (ModelUnavailableError, yaml.YAMLError, OSError, LookupError, TypeError, ValueError):
        return False  # a model that cannot be had says so when it is used
