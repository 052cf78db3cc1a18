"""What a memo and a file note word alike, in the language of the question."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date

from hereunder.interfaces.memo.blocks import Block, block, paragraphs, section
from hereunder.text.phrases import in_list, in_quotes, phrase, written_date
from hereunder.types.answers import Answer, Citation
from hereunder.types.law import REPORTED, Document, Provision


@dataclass(frozen=True, slots=True)
class Heading:
    """What only the lawyer can supply. What is empty is left blank, to be filled in."""

    to: str = ""
    sender: str = ""
    matter: str = ""
    conclusion: str = ""


class Wording:
    def __init__(self, answer: Answer) -> None:
        self._answer = answer
        self._documents = {document.id: document for document in answer.documents}

    def __call__(self, key: str, **values: object) -> str:
        language = self._answer.language
        written = {
            name: written_date(language, value) if isinstance(value, date) else value
            for name, value in values.items()
        }
        return phrase(language, key, **written)

    def quoted(self, words: str) -> str:
        return in_quotes(self._answer.language, words)

    def listed(self, items: Iterable[str]) -> str:
        return in_list(self._answer.language, dict.fromkeys(items))

    def label(self, key: str, **values: object) -> str:
        return self("label", label=self(key, **values))

    def fields(self, **values: str) -> list[Block]:
        dated = values | {"dated": written_date(self._answer.language, date.today())}
        return [block("field", value, self.label(key)) for key, value in dated.items()]

    def question_and_facts(self) -> list[Block]:
        asked = section(self("question"), paragraphs(self._answer.question))
        return asked + section(self("facts"), paragraphs(self._answer.facts))

    def cited(self, provision: Provision, role: str = "") -> str:
        """Only legislation goes without the name of its kind."""
        document = self._documents.get(provision.document_id)
        kind = document.kind if document and document.kind != "legislation" else ""
        part = "reported" if provision.part in REPORTED else ""
        labels = (self.label(key) for key in dict.fromkeys((role, kind, part)) if key)
        return " ".join((*labels, provision.citation))

    def caption(self, provision: Provision, role: str = "", headed: bool = True) -> Block:
        heading = self.quoted(provision.heading) if headed and provision.heading else ""
        return block("caption", heading, self.cited(provision, role))

    def text_relied_on(self, document: Document) -> Block:
        is_law, began = document.kind == "legislation", document.in_force_from
        sentences = (
            not is_law and f"{self(document.kind)}.",
            self("version_of" if is_law else "dated_text", day=began) if began else self("undated"),
            document.current_to and self("current_to", day=document.current_to),
        )
        about = " ".join(sentence for sentence in sentences if sentence)
        return block("item", f"{self('label', label=document.title)} {about}")

    def tally(self, citations: Iterable[Citation]) -> Iterator[str]:
        citations = list(citations)
        for status in ("verified", "exists"):
            if count := sum(citation.status == status for citation in citations):
                yield self(f"tally_{status}", count=count)
        failed = [c.citation for c in citations if c.status not in ("verified", "exists")]
        if failed:
            yield self("tally_failed", citations=self.listed(failed))
