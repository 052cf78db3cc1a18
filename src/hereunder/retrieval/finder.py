from dataclasses import dataclass

from hereunder.retrieval.selection import Finding, can_govern
from hereunder.retrieval.words import search_words
from hereunder.types.law import SearchResult


@dataclass
class Found:
    findings: list
    warnings: tuple = ()

    def hits(self):
        return list(self.findings[0].candidates)


class Finder:  # interim, until the ranker is fitted
    def __init__(self, store, catalog, encoder, progress):
        self.store, self.catalog = store, catalog

    def find(self, question, fixed=False):
        lists = search_words(self.store, self.catalog, [i.question for i in question.issues], 30)
        return Found(
            [
                Finding(
                    i.question, (c := tuple(h for h in l if can_govern(h.provision))[:10]), bool(c)
                )
                for i, l in zip(question.issues, lists)
            ]
        )

    def rank(self, question, among):
        return self.find(question)

    def search(self, question, k):
        return SearchResult(
            tuple(
                search_words(
                    self.store, self.catalog, [question.facts + " " + question.question], k * 3
                )[0]
            )
        )
