"""Token counts for a server's model, whose tokeniser we do not have."""

import re

_HAN_AND_KANA = re.compile("[\u3040-\u30ff\u3400-\u9fff]")


def likely_tokens(text: str) -> int:
    """A little more than most tokenisers make."""
    plain = len(text.encode("ascii", errors="ignore"))
    return round(plain / 3.5) + len(text) - plain


def fewest_tokens(text: str) -> int:
    """Fewer than any tokeniser makes."""
    return round(0.9 * len(text.split()) + len(_HAN_AND_KANA.findall(text)) / 3)


def clipped(text: str, tokens: int) -> str:
    """As much of its start as is likely to make so many tokens."""
    return text[: len(text) * tokens // max(likely_tokens(text), tokens)]
