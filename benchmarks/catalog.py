"""Whether a library's own citations resolve to their provisions, and how fast the catalog is.

Usage: python benchmarks/catalog.py LIBRARY_FOLDER
"""

import random
import sys
from datetime import date
from pathlib import Path
from statistics import median
from time import process_time

from hereunder.catalog import Catalog
from hereunder.stores.embedded import EmbeddedStore

SAMPLE = 100


def milliseconds(work, *arguments):
    start = process_time()
    work(*arguments)
    return (process_time() - start) * 1000


def main(folder):
    store, today = EmbeddedStore(Path(folder)), date.today()
    catalog = Catalog(store, today)
    held = [p for d in store.documents() for p in store.provisions_of(d.id)]
    held = [p for p in held if p.part in ("body", "recital") and catalog.in_force(p)]

    def resolves(provision):
        cited = catalog.cited_in(f"As {provision.citation} shows, it is so.")
        return len(cited) == 1 and cited[0].status == "found" and provision in cited[0].provisions

    start = process_time()
    missed = [p.citation for p in held if not resolves(p)]
    each = (process_time() - start) * 1000 / len(held)
    print(f"{len(held) - len(missed)} of {len(held)} citations resolve, {each:.2f} ms each")
    print(*missed[:20], sep="\n", end="\n" * bool(missed))

    chance = random.Random(0)
    sample = chance.sample(held, min(SAMPLE, len(held)))
    cold, warm = [], []
    for provision in sample:
        fresh = Catalog(store, today)
        fresh.cited_in(provision.citation)
        cold.append(milliseconds(fresh.related, provision, provision.heading))
        other = chance.choice(store.provisions_of(provision.document_id))
        warm.append(milliseconds(fresh.related, other, other.heading))
    build = milliseconds(Catalog, store, today)
    print(f"new catalog of {len(catalog.documents)} acts: {build:.1f} ms")
    for name, times in (("first provision of an act", cold), ("another of that act", warm)):
        print(f"related, {name}: median {median(times):.1f} ms, longest {max(times):.0f} ms")


if __name__ == "__main__":
    main(sys.argv[1])
