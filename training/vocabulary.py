"""Shrinks a byte-level BPE vocabulary. Rarer words are then spelled in shorter pieces."""

import re
from itertools import pairwise

from tokenizers.decoders import ByteLevel

_SYLLABIC = re.compile("[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7a3]")


def prune(tokenizer: dict, used: set[int], most: int) -> list[int]:
    """Keeps what was seen, CJK, and then the commonest. Gives the old id of each new one."""
    model, special = tokenizer["model"], tokenizer["added_tokens"]
    ids, decoder = model["vocab"], ByteLevel()
    ranks = {tuple(pair): n for n, pair in enumerate(model["merges"])}
    kept: dict[str, tuple[str, str] | None] = {}

    def keep(piece: str) -> None:
        if piece not in kept:
            kept[piece] = merge = _last_merge(piece, ranks)
            for part in merge or ():
                keep(part)

    def is_needed(piece: str) -> bool:
        return ids[piece] in used or bool(_SYLLABIC.search(decoder.decode([piece])))

    for piece in sorted(ids, key=lambda piece: (not is_needed(piece), ids[piece])):
        if len(kept) < most - len(special):
            keep(piece)
    pieces = sorted(kept, key=ids.get)
    old = [ids[piece] for piece in pieces] + [token["id"] for token in special]
    new = {number: n for n, number in enumerate(old)}
    model["vocab"] = {piece: n for n, piece in enumerate(pieces)}
    model["merges"] = sorted(filter(None, kept.values()), key=ranks.get)
    for token in special:
        token["id"] = new[token["id"]]
    for token in tokenizer["post_processor"]["special_tokens"].values():
        token["ids"] = [new[number] for number in token["ids"]]
    return old


def _last_merge(piece: str, ranks: dict[tuple[str, str], int]) -> tuple[str, str] | None:
    """Of the many merges that spell a piece, only this one is ever made. The rest slow loading."""
    parts = list(piece)
    while pairs := [(ranks[x], n) for n, x in enumerate(pairwise(parts)) if x in ranks]:
        if len(parts) == 2:
            return parts[0], parts[1]
        n = min(pairs)[1]
        parts[n : n + 2] = [parts[n] + parts[n + 1]]
    return None
