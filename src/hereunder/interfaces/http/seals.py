"""Proof that an answer is as this server gave it, so that the server need not keep a copy."""

import hmac
import json

import orjson

SEAL_HEADER = "Hereunder-Seal"


def seal_of(answer: bytes, key: str) -> str:
    """Clients reorder keys and write 1.0 as 1, so neither changes the seal."""
    canonical = orjson.dumps(json.loads(answer, parse_int=float), option=orjson.OPT_SORT_KEYS)
    return hmac.digest(key.encode(errors="replace"), canonical, "sha256").hex()


def is_sealed(answer: object, seal: str, key: str) -> bool:
    return hmac.compare_digest(seal.encode(), seal_of(json.dumps(answer).encode(), key).encode())
