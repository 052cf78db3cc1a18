"""How near the default encoder's vectors are to the original model's. Needs the torch extra."""

from peers_work import MINILM, PASSAGES, passages
from sentence_transformers import SentenceTransformer

from hereunder.models.minilm import MiniLM

if __name__ == "__main__":
    texts = passages(PASSAGES)
    original = SentenceTransformer(MINILM, device="cpu").encode(texts)
    cosines = (MiniLM().embed(texts, "passage") * original).sum(axis=1)
    print(f"cosine between the two: mean {cosines.mean():.3f}, lowest {cosines.min():.3f}")
