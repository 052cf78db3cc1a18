"""Model files from Hugging Face. What is already on disk is used without a network call."""

import os
from pathlib import Path

from hereunder.errors import ModelUnavailableError


def model_file(repo: str, filename: str) -> Path:
    if (cached := cached_file(repo, filename)) is not None:
        return cached
    keep_private()
    from huggingface_hub import hf_hub_download

    try:
        return Path(hf_hub_download(repo, filename))
    except Exception as error:  # the hub's own errors, its HTTP client's and the disk's
        raise ModelUnavailableError(
            f"Cannot download {repo} from huggingface.co, which its first use needs: "
            f"{first_line(error)}"
        ) from error


def cached_file(repo: str, filename: str) -> Path | None:
    """Reads the hub's documented cache layout, which saves importing its client."""
    home = os.environ.get("HF_HOME") or Path(
        os.environ.get("XDG_CACHE_HOME") or "~/.cache", "huggingface"
    )
    cache = Path(os.environ.get("HF_HUB_CACHE") or Path(home, "hub")).expanduser()
    folder = cache / f"models--{repo.replace('/', '--')}"
    try:
        path = folder / "snapshots" / (folder / "refs" / "main").read_text().strip() / filename
        return path if path.is_file() else None
    except OSError:
        return None


def keep_private() -> None:
    """Both libraries report usage unless they are told otherwise before they are imported."""
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")


def first_line(error: BaseException) -> str:
    return str(error).strip().partition("\n")[0] or type(error).__name__
