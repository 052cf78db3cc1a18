"""SQLite can leave a copy of a row behind when it moves rows between pages."""

import random

import pytest

from hereunder.stores.embedded import EmbeddedStore
from hereunder.types.cases import Case
from hereunder.types.law import Document, ParsedLaw, Provision


def put_case(store, name, chance):
    store.put_cases([Case(id=name, question="q", answer=secret(name, chance))])


def put_law(store, name, chance):
    texts = [secret(name, chance) for _ in range(chance.randint(1, 12))]
    provisions = [Provision(f"{name}/{n}", name, "", t, str(n)) for n, t in enumerate(texts)]
    store.put_documents([ParsedLaw(Document(name, "a", "", "en", "section"), tuple(provisions))])


def secret(name, chance):
    return f"secret{name[1:]}x " * chance.randint(2, 100)


@pytest.mark.parametrize(
    ("put", "remove", "seed"),
    [(put_case, EmbeddedStore.remove_cases, 1), (put_law, EmbeddedStore.remove_documents, 6)],
)
def test_text_that_was_moved_before_it_was_removed_is_erased(tmp_path, put, remove, seed):
    store, chance, held = EmbeddedStore(tmp_path, create=True), random.Random(seed), []
    for n in range(50):
        put(store, f"c{n}", chance)
        held.append(n)
        if n % 2:
            held.remove(gone := chance.choice(held))
            remove(store, [f"c{gone}"])
            assert f"secret{gone}x".encode() not in (tmp_path / "library.sqlite").read_bytes()
    assert store.inspect(repair=False) == []
