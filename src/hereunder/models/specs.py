"""How a user names a model: ollama:NAME, openai:NAME or hf:REPO_OR_FOLDER."""

import os
import re
from dataclasses import dataclass
from urllib.parse import urlsplit

from hereunder.errors import ModelUnavailableError

OPENAI_URL = "https://api.openai.com/v1"
_OLLAMA_PORT = 11434
_OWN_URL = re.compile("@(?=https?://)")
_ENDPOINT = re.compile(r"(?<!/)/(chat/completions|embeddings)$")  # as Azure's portal gives a URL


@dataclass(frozen=True, slots=True, repr=False)
class Spec:
    provider: str
    name: str
    url: str = ""  # of the server's OpenAI-compatible API; it may hold a password
    query: str = ""  # sent with every request, as Azure's api-version must be

    @property
    def address(self) -> str:
        """The URL as it may be shown and stored."""
        parts = urlsplit(self.url)
        return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path}"

    def __str__(self) -> str:
        return f"{self.provider}:{self.name}"


def parse_spec(text: str, base_url: str | None, kind: str, others: str = "") -> Spec:
    """`kind` and `others`, the further names that it may have, are for the error message."""
    written, *own_url = _OWN_URL.split(text.strip(), maxsplit=1)
    provider, _, name = (part.strip() for part in written.partition(":"))
    provider, url = provider.lower(), own_url[0] if own_url else base_url
    if provider not in ("ollama", "openai", "hf") or not name:
        raise ModelUnavailableError(
            f"Unknown {kind} {written!r}. "
            f"Name it as {others}ollama:NAME, openai:NAME or hf:REPO_OR_FOLDER."
        )
    if provider == "hf":
        return Spec(provider, os.path.expanduser(name))
    variable = "OLLAMA_HOST" if provider == "ollama" else "OPENAI_BASE_URL"
    url = url or os.environ.get(variable) or ("" if provider == "ollama" else OPENAI_URL)
    url, _, query = url.strip().partition("?")
    if provider == "ollama":
        return Spec(provider, name, _ollama_url(url), query)
    url = _ENDPOINT.sub("", _checked(url))
    return Spec(provider, name, url if urlsplit(url).path else f"{url}/v1", query)


def _ollama_url(host: str) -> str:
    """Reads an address as Ollama's own client does: scheme, host and port may each be left out."""
    host = host.strip()
    if "://" not in host:
        host = f"127.0.0.1{host}" if not host or host.startswith(":") else host
        parts = urlsplit(_checked(f"http://{host}"))
        host = f"http://{parts.netloc}{'' if parts.port else f':{_OLLAMA_PORT}'}{parts.path}"
    # A server is told to listen on every address with 0.0.0.0, which Windows cannot connect to.
    return _checked(host).replace("//0.0.0.0", "//127.0.0.1").removesuffix("/v1") + "/v1"


def _checked(url: str) -> str:
    url = url.strip().rstrip("/")
    try:
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
            return url
    except ValueError:
        pass
    raise ModelUnavailableError(
        "The model server's address is not a URL such as http://localhost:8000/v1. "
        "Check --base-url, OPENAI_BASE_URL or OLLAMA_HOST."
    )
