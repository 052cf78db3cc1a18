"""Model files from a folder or Hugging Face. What is on disk is used without a network call."""

import os
import re
from pathlib import Path

from hereunder.errors import ModelUnavailableError

_REPO_NAME = re.compile(r"(\w[\w.-]*/)?\w[\w.-]*")


def model_file(repo: str, filename: str) -> Path:
    if os.path.isdir(repo):
        if not (path := Path(repo, filename)).is_file():
            raise ModelUnavailableError(f"The model {repo} has no {filename}.")
        return path
    if not _REPO_NAME.fullmatch(repo):
        raise ModelUnavailableError(f"{repo} is neither a folder nor a name on Hugging Face.")
    return _cached(repo, "snapshots", filename) or _download(repo, filename)


def _download(repo: str, filename: str) -> Path:
    keep_private()
    from huggingface_hub import get_hf_file_metadata, hf_hub_download, hf_hub_url

    try:
        # With no connection this fails at once, where a download would retry for half a minute.
        get_hf_file_metadata(hf_hub_url(repo, filename))
        return Path(hf_hub_download(repo, filename))
    except Exception as error:  # the hub's own errors, its HTTP client's and the disk's
        raise ModelUnavailableError(
            f"Cannot download {repo} from huggingface.co ({first_line(error.__cause__ or error)}). "
            "Check its name and the connection; a gated model also needs HF_TOKEN."
        ) from error


def is_known(repo: str, filename: str) -> bool:
    """Whether the file, or the fact that the model has no such file, is on this machine."""
    kinds = ("snapshots", ".no_exist")
    return os.path.isdir(repo) or any(_cached(repo, kind, filename) for kind in kinds)


def identity(repo: str) -> str:
    """A folder's includes when it last changed, as its model may be trained again in place."""
    if not os.path.isdir(repo):
        return f"hf:{repo}"
    folder = Path(repo).resolve()
    changed = max((path.stat().st_mtime for path in folder.glob("*") if path.is_file()), default=0)
    return f"hf:{folder}@{changed:.0f}"


def keep_private() -> None:
    """Both libraries report usage unless they are told otherwise before they are imported."""
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")


def first_line(error: BaseException) -> str:
    return str(error).strip().partition("\n")[0].rstrip(".") or type(error).__name__


def _cached(repo: str, kind: str, filename: str) -> Path | None:
    """Reads the hub's documented cache layout, which saves importing its client."""
    home = os.environ.get("HF_HOME") or Path(
        os.environ.get("XDG_CACHE_HOME") or "~/.cache", "huggingface"
    )
    cache = Path(os.environ.get("HF_HUB_CACHE") or Path(home, "hub")).expanduser()
    folder = cache / f"models--{repo.replace('/', '--')}"
    try:
        path = folder / kind / (folder / "refs" / "main").read_text().strip() / filename
        return path if path.is_file() else None
    except OSError:
        return None
