"""The verbs of a library."""

import builtins
import os
import tempfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, suppress
from dataclasses import replace
from datetime import date
from pathlib import Path
from secrets import token_hex
from typing import TYPE_CHECKING, Any, Literal, Self

from hereunder import answering
from hereunder.answering.run import Run, in_order
from hereunder.cases.relinking import cases_kept_linked
from hereunder.catalog.versions import oldest_first
from hereunder.errors import ConflictError, InputError, NotFoundError
from hereunder.library.casebase import Casebase
from hereunder.library.cited_sections import with_cited_first
from hereunder.library.resources import SECRET, Resources
from hereunder.library.snapshot import TUNING, Snapshot
from hereunder.models.cache import clear_replies
from hereunder.protocols import Progress
from hereunder.search.words import best_records
from hereunder.settings import AskOptions, ModelSettings, require_count
from hereunder.stores.locations import locate
from hereunder.types.answers import Answer, CrossReference, Issue, Question, Verification
from hereunder.types.changes import Diff
from hereunder.types.imports import FileChoice, OnConflict
from hereunder.types.law import (
    Document,
    DocumentKind,
    ImportReport,
    Passage,
    Provision,
    SearchResult,
    Upload,
)
from hereunder.types.questions import as_question
from hereunder.types.tuning import TuneReport
from hereunder.types.updates import UpdateReport

if TYPE_CHECKING:
    from hereunder.library.copying import CopyReport
    from hereunder.library.upkeep import BackupReport, CheckReport


class Library:
    """Laws and cases in one folder. The first `add` creates it. Safe to share between threads.

    `settings` are the fields of `ModelSettings`, such as `model="ollama:qwen3"`.
    """

    def __init__(
        self, path: str | Path | None = None, *, progress: Progress | None = None, **settings: Any
    ) -> None:
        location = locate(path or os.environ.get("HEREUNDER_LIBRARY") or ".hereunder")
        self.path = location.folder or str(location)
        self.settings = ModelSettings(**settings)
        self._resources = Resources(location, self.settings, progress or (lambda *_: None))
        self._cleanup = ExitStack()
        self.model, self.encoder = self._resources.model, self._resources.encoder
        self.cases = Casebase(self._resources)

    @classmethod
    def temporary(cls, **arguments: Any) -> Self:
        """A library that is deleted when it is closed."""
        scratch = tempfile.TemporaryDirectory(prefix="hereunder-")
        (folder := Path(scratch.name, "library")).mkdir(0o700)
        library = cls(folder, **arguments)
        library._cleanup.enter_context(scratch)

        @library._cleanup.callback
        def move_aside() -> None:
            # Threads that outlive a Ctrl-C would go on making files in it while it is deleted.
            with suppress(OSError):
                folder.rename(folder.with_name("closed"))

        return library

    def exists(self) -> bool:
        return self._resources.exists()

    def create(self) -> None:
        """Make the library, empty, if it is not there yet."""
        self._resources.store(create=True)

    def secret(self) -> str:
        """A random key, made on first use, that every process on this library shares."""
        store = self._resources.store()
        if not (key := store.setting(SECRET)):
            with store.write_lock():
                store.put_setting(SECRET, key := store.setting(SECRET) or token_hex(32))
        return key

    def close(self) -> None:
        self._resources.close()
        self._cleanup.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def add(
        self,
        *sources: str | Path | Upload,
        title: str | None = None,
        in_force_from: date | None = None,
        kind: DocumentKind | None = None,
        on_conflict: OnConflict | None = None,
        force: bool = False,
        skip: Sequence[str] = (),
        choices: Sequence[FileChoice] = (),
        dry_run: bool = False,
        based_on: str | None = None,
    ) -> ImportReport:
        """Import files, folders, ZIP archives, URLs, official ids or well-known names.

        A bad file in a folder is reported; any other raises.
        `skip` has patterns of file names. `choices` has one entry for each source, which goes
        before what is said of them all. `based_on` is the `version` of a dry run, and refuses an
        import that would now differ from it.
        """
        from hereunder.library.importing import ONE_TITLE, add_laws

        if title and len(sources) > 1:
            raise InputError(ONE_TITLE)
        if choices and len(choices) != len(sources):
            raise InputError(f"There are {len(choices)} choices for {len(sources)} files.")
        of_all = FileChoice(
            title=title,
            in_force_from=in_force_from,
            kind=kind,
            on_conflict=on_conflict,
            force=force,
        )
        each = [choice.over(of_all) for choice in choices] or [of_all] * len(sources)
        given = [*zip(sources, each, strict=True)]
        patterns = [skip] if isinstance(skip, str) else skip
        return add_laws(self._resources, given, patterns, dry_run, based_on)

    def edit(self, name: str | Document, *, based_on: str | None = None, **labels: Any) -> Document:
        """Correct a law's `title`, `short_names` or `kind`, or a version's `in_force_from`.

        `based_on` is the document's `digest`, and refuses the edit if that has changed.
        """
        from hereunder.library.correcting import correct

        versions = [name] if isinstance(name, Document) else self._versions(name)
        if len(versions) > 1 and "in_force_from" in labels:
            ids = ", ".join(version.id for version in versions[:10])
            raise InputError(f"A date is that of one version. Give its id: {ids}.")
        return correct(self._resources, versions[-1].id, labels, based_on)

    def update(self, *laws: str) -> UpdateReport:
        """Bring newer texts of the laws that came by id or URL. A failure changes nothing."""
        from hereunder.library.updating import update_laws

        return update_laws(self._resources, laws)

    def list(self) -> builtins.list[Document]:
        return sorted(self._resources.store().documents(), key=lambda d: (d.title, d.id))

    def remove(
        self, name: str | Document, *, based_on: str | None = None
    ) -> builtins.list[Document]:
        """Delete every version of a law, or the one version that an id or a Document names.

        `based_on` is that version's `digest`, and refuses if another text has taken its place.
        """
        documents = [name] if isinstance(name, Document) else self._versions(name)
        store = self._resources.store()
        with store.write_lock(), cases_kept_linked(store, self._resources.progress):
            ids = {document.id for document in documents}
            for now in store.documents() if based_on else ():
                if now.id in ids and now.digest != based_on:
                    raise ConflictError(f"{now.title} has changed since you read it.", now)
            store.remove_documents(ids)
        clear_replies(self._resources.replies)
        return documents

    def provisions(self, document: str | Document) -> builtins.list[Provision]:
        """Every provision of a document, or of a law's latest version, in reading order."""
        found = self._versions(document)[-1] if isinstance(document, str) else document
        return self._resources.store().provisions_of(found.id)

    def show(self, citation: str, *, as_of: date | None = None) -> Passage:
        """What a citation names. A provision's id stands for its citation."""
        snapshot = self._resources.snapshot()
        catalog = snapshot.catalog(as_of)
        provision = snapshot.links(catalog).citations.by_id(citation)
        return catalog.show(provision.citation if provision else citation)

    def references(
        self, provisions: Iterable[Provision], *, as_of: date | None = None
    ) -> builtins.list[tuple[CrossReference, ...]]:
        """For each provision, the citations in its text that name something in the library."""
        catalog = self._resources.snapshot().catalog(as_of)
        return [
            tuple(
                CrossReference(
                    *(cited.start, cited.end, cited.citation, cited.provisions[0].document_id),
                    tuple(target.id for target in cited.provisions),
                    cited.status == "found",
                )
                for cited in catalog.cited_in(provision.text, provision)
                if cited.provisions
            )
            for provision in provisions
        ]

    def diff(self, name: str, *, old: date | None = None, new: date | None = None) -> Diff:
        """What changed between the versions in force on two days; by default, the last two."""
        from hereunder.catalog.diff import diff, versions_to_compare

        return diff(self._resources.store(), *versions_to_compare(self._versions(name), old, new))

    def search(
        self,
        query: str | Question,
        *,
        k: int = 10,
        as_of: date | None = None,
        within: Sequence[str] = (),
        mode: Literal["auto", "words"] = "auto",
    ) -> SearchResult:
        """The provisions most likely to govern, or with mode "words" the best by plain BM25."""
        require_count(k)
        if mode not in ("auto", "words"):
            raise InputError(f"Unknown mode {mode!r}. Choose auto or words.")
        question = as_question(query)

        def search(snapshot: Snapshot) -> SearchResult:
            catalog = snapshot.catalog(question.as_of or as_of, within)
            if mode == "auto":
                found = snapshot.finder(catalog).search(question, k)
                found = with_cited_first(found, question.whole, catalog, k)
            else:
                found = SearchResult(best_records(snapshot.store, catalog, question.whole, k))
            dated = catalog.currency_warnings(hit.provision for hit in found.hits)
            return replace(found, warnings=(*found.warnings, *dated))

        return self._resources.retry_on_change(search)

    def ask(
        self,
        question: str | Question,
        facts: str = "",
        *,
        on_issue: Callable[[Issue], None] | None = None,
        **options: Any,
    ) -> Answer:
        """Answer a question. `options` are the fields of `AskOptions`, such as `method="dar"`."""
        chosen, asked = AskOptions(**options), as_question(question, facts)
        if asked.as_of:  # as a batch row may have
            chosen = replace(chosen, as_of=asked.as_of)

        def answer(snapshot: Snapshot) -> Answer:
            catalog = snapshot.catalog(chosen.as_of, chosen.within)
            run = Run(
                question=asked,
                options=chosen,
                store=snapshot.store,
                catalog=catalog,
                finder=snapshot.finder(catalog),
                cases=snapshot.case_finder(chosen.as_of),
                model=self._resources.model,
                reranker=self._resources.reranker,
                on_issue=on_issue or (lambda _: None),
            )
            return answering.answer(run)

        return self._resources.retry_on_change(answer)

    def ask_many(self, questions: Iterable[str | Question], **options: Any) -> Iterator[Answer]:
        """Answers in order. With a model, several questions are worked on at once."""
        each = map if self.model is None else in_order
        yield from each(lambda question: self.ask(question, **options), questions)

    def verify(
        self,
        path: str | Path | Upload,
        *,
        as_of: date | None = None,
        output: str | Path | None = None,
    ) -> Verification:
        """Check the citations, quotations and figures in a text, Markdown, HTML, DOCX or PDF file.

        `output` gets a copy of a DOCX with a comment at each finding.
        """
        from hereunder.library.verifying import verify_file

        return verify_file(self._resources, path, as_of, output)

    def verify_text(self, text: str, *, as_of: date | None = None, facts: str = "") -> Verification:
        """Figures that are not the law's may come from `facts`."""
        from hereunder.library.verifying import verify_text

        return verify_text(self._resources, text, as_of, facts)

    def revise(self, answer: Answer, text: str) -> Answer:
        """The answer in the user's own words, with their citations checked afresh."""
        facts = f"{answer.facts} {answer.question}"
        cited = self.verify_text(text, as_of=answer.as_of, facts=facts).citations
        failed = (c for c in cited if c.status not in ("verified", "exists"))
        faults = (f"{c.citation} is not verified. {c.detail}".strip() for c in failed)
        return replace(
            answer,
            text=text,
            citations=cited,
            warnings=(*answer.warnings, *faults),
            edited=True,
            short_answer="",
            issues=tuple(replace(i, rule=(), application=(), gaps=()) for i in answer.issues),
        )

    def tune(self, *, dry_run: bool = False) -> TuneReport:
        """Fit the search to the library's own cases, and keep what is better on held-out ones."""
        from hereunder.library.tuning import tune

        return tune(self._resources, dry_run)

    def reset_tuning(self) -> None:
        self._resources.store().put_setting(TUNING, None)

    def check(self, *, repair: bool = True) -> "CheckReport":
        """Read the whole library, report on it, and rebuild whatever is derived and damaged."""
        from hereunder.library.upkeep import check

        return check(self._resources, repair)

    def backup(self, to: str | Path) -> "BackupReport":
        """Write a consistent copy to a new folder. The library may be in use meanwhile."""
        from hereunder.library.upkeep import backup

        return backup(self._resources, to)

    def copy(self, to: str | Path, *, replace: bool = False) -> "CopyReport":
        """Copy everything, vectors included, to another folder or cluster."""
        from hereunder.library.copying import copy

        return copy(self._resources, to, replace)

    def _versions(self, name: str) -> builtins.list[Document]:
        """The documents of the one law that a name means, oldest first."""
        documents = self._resources.snapshot().catalog().find_documents(name)
        if not documents:
            raise NotFoundError(f"The library has no law called {name!r}. See `hereunder list`.")
        if len({document.law for document in documents}) > 1:
            ids = ", ".join(document.id for document in documents[:10])
            raise InputError(f"{name!r} names more than one law. Give an id: {ids}.")
        return oldest_first(documents)
