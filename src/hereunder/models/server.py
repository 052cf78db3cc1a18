"""Requests to an OpenAI-compatible server, with its failures turned into messages.

The SDK retries 408, 409, 429 and 5xx and honours Retry-After, so nothing here retries those.
"""

import os
import re
import threading
from typing import TYPE_CHECKING, Any
from urllib.parse import parse_qsl, urlsplit

from hereunder.errors import HereunderError, ModelReplyError, ModelUnavailableError
from hereunder.models.lazy import Lazy
from hereunder.models.specs import OPENAI_URL, Spec

if TYPE_CHECKING:
    import openai

MAX_CONCURRENT_REQUESTS = 8
_CONNECT_SECONDS = 10
_LOOPBACK = re.compile(r"localhost|127\.[\d.]+|::1")
_TOO_LONG = re.compile(
    r"context[ _](length|size|window)|too (long|large|many (tokens|inputs))|batch size"
    r"|tokens per request",
    re.IGNORECASE,
)
_BAD_KEY = re.compile(r"api[ _-]?key", re.IGNORECASE)  # Gemini's is a 400
_UNKNOWN_MODEL = re.compile(
    r"model.{0,200}(not[ _]found|does not exist)|(invalid|unknown) model|no models loaded",
    re.IGNORECASE,
)


class TooLongError(ModelReplyError):
    """The input is more than the model can read."""


class RejectedError(ModelReplyError):
    """The server objects to something in the request."""

    def __init__(self, message: str, reason: str) -> None:
        super().__init__(message)
        self.reason = reason


class Server:
    def __init__(self, spec: Spec, timeout: float) -> None:
        self.spec = spec
        self._timeout = timeout
        self._key = os.environ.get("OPENAI_API_KEY", "").strip() * (spec.provider == "openai")
        self._client = Lazy(self._connect)
        self._slots = threading.BoundedSemaphore(MAX_CONCURRENT_REQUESTS)

    def post(self, path: str, body: dict[str, Any]) -> dict[str, Any]:
        client = self._client()
        import openai

        # `from None`: a server's error can echo the key.
        try:
            with self._slots:
                reply = client.post(path, body={"model": self.spec.name, **body}, cast_to=object)
        except openai.APIStatusError as error:
            raise self._refusal(error.status_code, error.body) from None
        except openai.APIConnectionError as error:
            raise self._unreachable(error) from None
        except ValueError:
            reply = None
        if not isinstance(reply, dict):
            raise self.malformed()
        if reply.get("error"):
            raise self._refusal(200, reply["error"])
        return reply

    def enquire(self, path: str, body: dict[str, Any] | None = None) -> dict[str, Any]:
        """Asks once what only some servers tell. Empty where this one does not."""
        client = self._client().with_options(max_retries=0)
        import openai

        try:
            if body is None:
                reply = client.get(path, cast_to=object, options={"timeout": _CONNECT_SECONDS})
            else:
                reply = client.post(path, body=body, cast_to=object)
        except (openai.APIError, ValueError):
            return {}
        return reply if isinstance(reply, dict) else {}

    def malformed(self) -> ModelReplyError:
        return ModelReplyError(
            f"The reply from {self.spec.address} is not in OpenAI's format. Check --base-url."
        )

    def _connect(self) -> "openai.OpenAI":
        if self.spec.url == OPENAI_URL and not self._key:
            raise ModelUnavailableError(
                f"{self.spec} needs a key. Set OPENAI_API_KEY, or give --base-url for your server."
            )
        if not (self._key.isascii() and self._key.isprintable()):
            raise ModelUnavailableError("OPENAI_API_KEY holds a character that no key has.")
        import openai

        # Text goes to the named server alone: no redirect, and no proxy for this machine.
        local = _LOOPBACK.fullmatch(urlsplit(self.spec.url).hostname or "")
        transport = openai.DefaultHttpxClient(follow_redirects=False, trust_env=not local)
        account = () if self._key else ("OpenAI-Organization", "OpenAI-Project")
        headers: dict[str, Any] = dict.fromkeys(account, openai.omit)
        query = dict(parse_qsl(self.spec.query, keep_blank_values=True))
        if self._key and "api-version" in query:
            headers["api-key"] = self._key  # where Azure's dated API looks for it
        return openai.OpenAI(
            base_url=self.spec.url,
            api_key=self._key or "none",
            default_headers=headers,
            default_query=query,
            timeout=openai.Timeout(self._timeout, connect=_CONNECT_SECONDS),
            http_client=transport,
        )

    def _unreachable(self, error: Exception) -> ModelUnavailableError:
        if type(error.__cause__).__name__ == "ReadTimeout":
            return ModelUnavailableError(
                f"{self.spec} at {self.spec.address} gave no reply in {self._timeout:g} seconds. "
                "Use a smaller model, or raise the timeout."
            )
        fix = {
            "ollama": "Start it with `ollama serve`, or set OLLAMA_HOST or --base-url.",
            "openai": "Check that the server is running, and --base-url.",
        }[self.spec.provider]
        return ModelUnavailableError(f"Cannot reach {self.spec} at {self.spec.address}. {fix}")

    def _refusal(self, status: int, body: object) -> HereunderError:
        reason = self._reason(body)
        said = f"{self.spec} at {self.spec.address} answered {status} ({reason})."
        ollama = self.spec.provider == "ollama"
        if status in (401, 403) or (status == 400 and _BAD_KEY.search(reason)):
            fix = "No key is sent to Ollama; name it as openai:NAME to send" if ollama else "Check"
            return ModelUnavailableError(
                f"{self.spec.address} refused access to {self.spec} "
                f"({status}: {self._without_credentials(reason)}). "
                f"{fix} OPENAI_API_KEY."
            )
        if status == 402 or "insufficient_quota" in str(body):
            return ModelUnavailableError(f"{said} Check the account's credit.")
        if _UNKNOWN_MODEL.search(reason):
            fix = f"Run `ollama pull {self.spec.name}`." if ollama else "Check the model's name."
            return ModelUnavailableError(f"{said} {fix}")
        if status in (404, 405, 501) or 300 <= status < 400:
            return ModelUnavailableError(f"{said} Check the model's name and --base-url.")
        if status == 413 or (status != 429 and _TOO_LONG.search(reason)):
            return TooLongError(said)
        return RejectedError(said, reason) if status in (400, 422) else ModelReplyError(said)

    def _without_credentials(self, reason: str) -> str:
        """A refusal often quotes the ends of a key, so a word with any run of it is blanked."""
        secrets = (self._key, urlsplit(self.spec.url).password or "", self.spec.query)
        runs = {text[at : at + 4] for text in secrets for at in range(len(text) - 3)} | {"**"}
        words = reason.split()
        return " ".join("[key]" if any(run in word for run in runs) else word for word in words)

    def _reason(self, body: object) -> str:
        if isinstance(body, list) and body and isinstance(body[0], dict):
            body = body[0].get("error", body)  # Gemini puts its error in a list
        text = str(body.get("message", body) if isinstance(body, dict) else body or "no reason")
        if self._key:
            text = text.replace(self._key, "[key]")
        return "".join(filter(str.isprintable, " ".join(text[:400].split())))
