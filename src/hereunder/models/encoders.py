"""Chooses the encoder that the settings name."""

from hereunder.models.builtin import ENGLISH
from hereunder.models.local_encoders import PRESETS, LocalEncoder, PaperEncoder
from hereunder.models.minilm import MiniLM
from hereunder.models.served_encoder import ServedEncoder
from hereunder.models.server import Server
from hereunder.models.specs import parse_spec
from hereunder.protocols import Embedder
from hereunder.settings import ModelSettings


def load_encoder(settings: ModelSettings) -> Embedder | None:
    name = settings.encoder.strip().lower()
    if name == "none":
        return None
    if name == "builtin":
        return ENGLISH
    if name == "minilm":
        return MiniLM()
    if name in PRESETS:
        return PaperEncoder(*PRESETS[name])
    others = f"builtin, minilm, {', '.join(PRESETS)}, none, "
    spec = parse_spec(settings.encoder, settings.base_url, "encoder", others)
    if spec.provider == "hf":
        return LocalEncoder(spec.name)
    return ServedEncoder(Server(spec, settings.timeout))
