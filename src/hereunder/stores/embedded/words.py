"""A BM25 index on disk, over terms that are already made."""

import shutil
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

import tantivy
from tantivy import Occur, Query

from hereunder.errors import StoreError
from hereunder.protocols import Scored

Entry = tuple[int, int, str]  # key, the group that it is removed and filtered by, spaced terms

_WRITER_BYTES = 96_000_000


def _schema() -> tantivy.Schema:
    builder = tantivy.SchemaBuilder()
    builder.add_integer_field("key", fast=True)
    builder.add_integer_field("group", indexed=True)
    builder.add_text_field("terms", tokenizer_name="whitespace", index_option="freq")
    return builder.build()


class WordIndex:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._schema = _schema()
        self._searcher: tantivy.Searcher | None = None

    def reload(self) -> None:
        """See what is on disk now. A missing or damaged index counts as empty."""
        try:
            self._searcher = self._open(tantivy.Index.open(str(self._folder))).searcher()
        except (ValueError, OSError):
            self._searcher = None

    def __len__(self) -> int:
        return self._searcher.num_docs if self._searcher else 0

    def write(self, added: Iterable[Entry] = (), removed: Collection[int] = ()) -> None:
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            index = self._open(tantivy.Index(self._schema, str(self._folder)))
            # One thread keeps entries in order, so that equal scores rank the same every time.
            writer = index.writer(_WRITER_BYTES, 1)
            try:
                for group in removed:
                    writer.delete_documents_by_term("group", group)
                for key, group, terms in added:
                    entry = tantivy.Document()
                    entry.add_integer("key", key)
                    entry.add_integer("group", group)
                    entry.add_text("terms", terms)
                    writer.add_document(entry)
                writer.commit()
            finally:
                writer.wait_merging_threads()
        except (ValueError, OSError) as error:
            raise StoreError(f"Cannot write the word index in {self._folder}: {error}") from error
        self.reload()

    def rebuild(self, entries: Iterable[Entry]) -> None:
        shutil.rmtree(self._folder, ignore_errors=True)
        self.write(entries)

    def frequencies(self, terms: Sequence[str]) -> list[int]:
        searcher = self._searcher
        with self._explained():
            return [searcher.doc_freq("terms", term) if searcher else 0 for term in terms]

    def search(self, terms: Mapping[str, float], limit: int, groups: list[int] | None) -> Scored:
        searcher = self._searcher
        if searcher is None or not terms:
            return []
        query = Query.boolean_query([(Occur.Should, self._term(*item)) for item in terms.items()])
        if groups is not None:
            within = Query.const_score_query(Query.term_set_query(self._schema, "group", groups), 0)
            query = Query.boolean_query([(Occur.Must, query), (Occur.Must, within)])
        # Counting keeps the search exhaustive, which on long queries beats skipping.
        with self._explained():
            hits = searcher.search(query, limit, count=True).hits
            keys = searcher.fast_field_values("key", [address for _, address in hits])
        return [(int(key or 0), score) for key, (score, _) in zip(keys, hits, strict=True)]

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (KeyboardInterrupt, SystemExit):
            raise
        except BaseException as error:  # a damaged file makes tantivy panic, which is no Exception
            raise StoreError(
                f"The word index is damaged. Delete {self._folder}, and it will be rebuilt."
            ) from error

    def _term(self, term: str, weight: float) -> Query:
        query = Query.term_query(self._schema, "terms", term, "freq")
        return query if weight == 1 else Query.boost_query(query, weight)

    @staticmethod
    def _open(index: tantivy.Index) -> tantivy.Index:
        index.config_reader("manual")
        return index
