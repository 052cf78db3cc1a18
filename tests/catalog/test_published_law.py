"""The catalog on laws as they are published, through the library."""

import gzip
from datetime import date
from itertools import islice

import pytest

from hereunder import Library
from hereunder.catalog import Catalog
from hereunder.errors import NotFoundError
from hereunder.readers import files_in, read_laws


def test_every_published_citation_resolves_to_its_own_provision(shared, store_of, tmp_path):
    files = [file for file in files_in(shared / "files") if file.name != "EXPECTED.tsv"]
    corpora = [shared / name / "corpus.jsonl.gz" for name in ("gdpr", "aiact")]
    # Of the large corpora, the opening rows. benchmarks/catalog.py goes through them whole.
    for name in ("koblex/statutes", "lecoqa/corpus", "obliqa/corpus"):
        corpora.append(opening := tmp_path / f"{name.partition('/')[0]}.jsonl")
        with gzip.open(shared / f"{name}.jsonl.gz") as rows:
            opening.write_bytes(b"".join(islice(rows, 600)))
    checked = 0
    for file in files + corpora:
        store = store_of({})
        store.put_documents(read_laws(file))
        catalogs = {}
        held = [(d, p) for d in store.documents() for p in store.provisions_of(d.id)]
        for document, provision in held:
            day = max(
                document.in_force_from or date(2020, 1, 1), provision.in_force_from or date.min
            )
            catalog = catalogs.get(day) or catalogs.setdefault(day, Catalog(store, day))
            if provision.part in ("body", "recital"):
                cited = catalog.cited_in(f"As {provision.citation} shows, it is so.")[0]
                assert cited.status == ("not_in_force" if provision.repealed else "found")
                assert provision in cited.provisions, provision.citation
            elif catalog.in_force(provision):
                assert provision in catalog.show(provision.citation).provisions
            checked += 1
    assert checked > 5000


def test_a_section_exists_only_from_the_version_that_added_it(shared, tmp_path):
    with Library(tmp_path, encoder="none") as library:
        library.add(*sorted((shared / "files").glob("canada_*")))
        assert "Pay Equity Unit" in library.show("s 32.2", as_of=date(2025, 1, 1)).text
        with pytest.raises(NotFoundError, match="not yet in force"):
            library.show("s 32.2 Human Rights Act", as_of=date(2020, 1, 1))
        changes = library.diff("Human Rights Act", old=None, new=None).changes
        assert [c.citation[-4:] for c in changes if c.kind == "added" and "(" not in c.citation][
            :5
        ] == ["32.2", "36.1", "38.3", "38.4", "40.2"]


@pytest.mark.parametrize("file", ["txt_eu_gdpr.txt", "eurlex_gdpr.html"])
def test_the_duty_to_tell_people_of_a_breach_comes_with_its_limits(shared, store_of, file):
    store = store_of({})
    store.put_documents(read_laws(shared / "files" / file))
    catalog = Catalog(store, date(2025, 1, 1))
    assert "72 hours" in catalog.show("Art. 33(1) General Data Protection Regulation").text
    [rule] = catalog.show("Article 34(1) GDPR").provisions
    found = catalog.related(rule, "Must we tell our customers that their data was stolen?")
    assert (found[0].provision.section, found[0].provision.paragraph) == ("34", "3")
    assert "Defines “personal data breach”." in [related.reason for related in found]
