"""Chooses the encoder that the settings name."""

from hereunder.models.minilm import MiniLM
from hereunder.protocols import Embedder
from hereunder.settings import ModelSettings


def load_encoder(settings: ModelSettings) -> Embedder | None:
    return None if settings.encoder == "none" else MiniLM()
