"""From format 1, which gave every language the terms of the default one.

Taking the write lock raises the format, so no earlier release meets the new terms. The laws and
cases are then replaced by ordinary writes, and `has_old_terms` is cleared last: if this is cut
short, whoever next opens the library does it again.
"""

from contextlib import suppress

from hereunder.errors import StoreError
from hereunder.protocols import Store
from hereunder.stores.entries import case_language, has_own_terms
from hereunder.stores.opensearch.head import Heads
from hereunder.stores.opensearch.views import MissingError
from hereunder.types.cases import Case
from hereunder.types.law import Document, ParsedLaw


def migrate(store: Store, heads: Heads) -> None:
    if not heads.read().has_old_terms:
        return
    # A library that has lost entries must still open, for `check` to name and mend them.
    with suppress(MissingError):
        try:
            _index_again(store, heads)
        except MissingError:
            raise
        except StoreError as error:
            if _laws(store) or _cases(store):  # otherwise it can be read as it is
                raise StoreError(
                    "This release must index some of the library's laws or cases again. Open it "
                    f"once with an account that may write. {error}"
                ) from None


def _index_again(store: Store, heads: Heads) -> None:
    with store.write_lock():
        if heads.read().has_old_terms:  # another process may have just done this
            store.put_cases(_cases(store))
            store.put_documents(
                ParsedLaw(d, tuple(store.provisions_of(d.id))) for d in _laws(store)
            )
            heads.change(lambda head: setattr(head, "has_old_terms", False))


def _laws(store: Store) -> list[Document]:
    return [document for document in store.documents() if has_own_terms(document.language)]


def _cases(store: Store) -> list[Case]:
    return [case for case in store.cases() if has_own_terms(case_language(case))]
