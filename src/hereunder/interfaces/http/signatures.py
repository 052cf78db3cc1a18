"""Proof that an answer is as a server gave it, so that no server need keep a copy."""

import hmac
import json
import logging
import secrets
from importlib.metadata import version

import orjson

from hereunder.errors import StoreError
from hereunder.library import Library

SIGNATURE_HEADER = "Hereunder-Seal"


class Signer:
    """The key is the library's, so a signature survives a restart and suits any server."""

    def __init__(self, library: Library) -> None:
        try:
            secret = library.secret()
        except StoreError as error:  # a read-only library can still be served
            secret = secrets.token_hex()
            warning = "Only this server, until it stops, can make memos of its answers. %s"
            logging.getLogger(__name__).warning(warning, error)
        # Another release may give an answer another shape.
        self._key = f"{version('hereunder')} {secret}".encode()

    def sign(self, answer: bytes) -> str:
        """Clients reorder keys and write 1.0 as 1, so neither changes the signature."""
        canonical = orjson.dumps(json.loads(answer, parse_int=float), option=orjson.OPT_SORT_KEYS)
        return hmac.digest(self._key, canonical, "sha256").hex()

    def verify(self, answer: object, signature: str) -> bool:
        expected = self.sign(json.dumps(answer).encode())
        return hmac.compare_digest(signature.encode(), expected.encode())
