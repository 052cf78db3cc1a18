"""How `verify` judges true and corrupted citations that are drawn from real provisions.

python benchmarks/citation_check.py [--seed N] [--each N] [--show]

Each citation is set in a short text, which is checked through Library.verify_text. The figures
are picked and changed by this script's own patterns, not by the parser under test.
"""

import argparse
import random
import re
import textwrap
import time
from collections import Counter
from datetime import date
from pathlib import Path
from typing import NamedTuple

from hereunder import Library

AS_OF = date(2026, 6, 1)
FILES = (
    "eurlex_gdpr.html",
    "canada_human-rights-act_2019-07-12.xml",
    "canada_human-rights-act_2024-08-19.xml",
    "clml_state-pension-credit-act-2002.xml",
    "uslm_usc-title-9.xml",
    "pdf_au_independent-contractors-act_2024.pdf",
    "kr_labor_standards_act_2021-05-18.md",
    "kr_labor_standards_act_2024-10-22.md",
    "kr_postal_act_2026-03-31.xml",
)
CORRUPTIONS = ("wrong article", "invented article", "dropped not", "changed figure", "repealed")

QUOTING = {
    "en": (
        '{c} provides that "{q}".',
        "Under {c}, “{q}”.",
        "The position is clear: “{q}” ({c}).",
        '"{q}." See {c}.',
        "“{q}.” [{c}] We rely on this below.",
        "The governing rule is in {c}. It reads: “{q}”.",
        "{c} states:\n\n> {q}\n\nThis applies to our client.",
        "> {q}\n>\n> — {c}",
        '- **{c}**: *"{q}"*',
        "The legislature chose the words “{q}”.[^1]\n\n[^1]: {c}.",
    ),
    "ko": (
        "{c}은 “{q}”라고 규정한다.",
        '{c}에 따르면 "{q}"라고 되어 있습니다.',
        "법은 “{q}”라고 정하고 있다({c}).",
        "근거 조문은 {c}이다. 이 조항은 “{q}”라고 규정한다.",
        "{c}은 다음과 같이 규정한다.\n\n> {q}",
        "- **{c}**: “{q}”",
    ),
}
STATING = {
    "en": (
        "The figure that {c} sets is {f}.",
        "The limit is {f} ({c}).",
        "Under {c}, what matters is {f}.",
        "{c} is the governing provision. It specifies {f}.",
    ),
    "ko": (
        "{c}에 따르면 그 기준은 {f}이다.",
        "그 기준은 {f}입니다({c}).",
        "{c}은 {f} 기준을 둔다.",
    ),
}
NUMBERS = "one two three four five six seven eight nine ten eleven twelve".split()
FIGURE = {
    "en": rf"\b(\d+(?:[ ,\xa0]\d{{3}})*|{'|'.join(NUMBERS)})\s(?:hours?|days?|weeks?|months?|years?"
    r"|EUR|%|per cent|dollars)",
    "ko": r"(?<![\d제,.])(?:\d+분의 )?((?<=분의 )\d+|\d{1,3}(?=일|개월|년|시간|세|천만원|만원|명))"
    r"(?:일|개월|년|시간|세|천만원|만원|명)?",
}
NEGATED = {
    "en": ((r"(?<=shall|. may|.must|.does|.. is|. are) not(?= [a-z])", ""),),
    "ko": (
        ("하지 못한다", "한다"),
        ("하지 아니한다", "한다"),
        ("하여서는 아니 된다", "하여야 한다"),
        ("수 없다", "수 있다"),
    ),
}


class Sample(NamedTuple):
    kind: str  # "true", or one of CORRUPTIONS
    language: str
    text: str


def squeezed(text):
    return re.sub(r"\W", "", text).lower()


def shares(text):
    return {int(parts) / int(whole) for whole, parts in re.findall(r"(\d+)분의 (\d+)", text)}


class Sampler:
    def __init__(self, library, language, seed):
        self.random, self.language = random.Random(f"{seed} {language}"), language
        documents = [d for d in library.list() if d.language == language]
        newest = {d.law: d for d in sorted(documents, key=lambda d: d.in_force_from or date.min)}
        body = [p for d in documents for p in library.provisions(d) if p.part == "body"]
        current = [p for p in body if p.document_id in {d.id for d in newest.values()}]
        self.standing = [p for p in current if p.in_force_on(AS_OF) and len(p.text) > 40]
        self.wording = {}  # of each citation today
        for p in current:
            self.wording[p.citation] = self.wording.get(p.citation, "") + squeezed(p.text)
        self.struck = [p for p in current if p.repealed]
        self.earlier = [p for p in body if squeezed(p.text) not in self.wording.get(p.citation, "")]
        self.with_figure = [p for p in self.standing if self.figures(p)]
        self.with_not = [p for p in self.standing if self.negation(p.text)]

    def figures(self, provision):
        text = re.sub(r"\d{4}년 \d+월 \d+일|<[^<>]*>", "", provision.text)
        return list(re.finditer(FIGURE[self.language], text))

    def negation(self, text):
        found = ((re.search(old, text), new) for old, new in NEGATED[self.language])
        return next(((match, new) for match, new in found if match), None)

    def excerpt(self, text, around=None):
        """Some 6 to 25 whole words, which take in the span `around`."""
        words = [m.span() for m in re.finditer(r"\S+", text)]
        first = last = self.random.randrange(len(words))
        if around:
            inside = [i for i, (a, b) in enumerate(words) if b > around[0] and a < around[1]]
            first, last = inside[0], inside[-1]
        first = max(0, first - self.random.randint(3, 12))
        last = min(len(words) - 1, last + self.random.randint(3, 12))
        # An honest writer does not open a quotation just after a "not", or close it just before.
        while first and re.fullmatch(r"(?i)not?|nor|never|neither", text[slice(*words[first - 1])]):
            first -= 1
        while re.match(r" (?:수 )?(?:아니|않|못|없)", text[words[last][1] :]):
            last += 1
        return text[words[first][0] : words[last][1]]

    def quoting(self, citation, words):
        words = " ".join(words.split()).rstrip(".,;:")
        words = re.sub(r'["“”]', "'", words)  # as a writer nests them
        text = self.random.choice(QUOTING[self.language]).format(c=self.styled(citation), q=words)
        return textwrap.fill(text, 72) if "\n" not in text and self.random.random() < 0.3 else text

    def stating(self, citation, figure):
        return self.random.choice(STATING[self.language]).format(c=self.styled(citation), f=figure)

    def styled(self, citation):
        """One of the other ways in which people write it, half of the time."""
        for old, new in (
            (r"^Article (\S+) GDPR$", self.random.choice((r"Art. \1 GDPR", r"GDPR Article \1"))),
            (r"^(.+?),? s (\S+)$", r"section \2 of the \1"),
            (r"^(\S+법) (제\S+) ?", r"「\1」 \2"),
        ):
            if self.random.random() < 0.5:
                citation = re.sub(old, new, citation)
        return citation

    def true(self):
        draw = self.random.random()
        if draw < 0.25:
            provision = self.random.choice(self.with_figure)
            return self.stating(provision.citation, self.random.choice(self.figures(provision))[0])
        provision = self.random.choice(self.with_not if draw < 0.4 else self.standing)
        words = self.excerpt(provision.text)
        if draw < 0.4:
            words = self.excerpt(provision.text, self.negation(provision.text)[0].span())
        elif draw < 0.6:
            words = self.abridged(words)
        return self.quoting(provision.citation, words)

    def abridged(self, words):
        """With two harmless words left out, or its first letter in brackets."""
        pieces = words.split()
        at = self.random.randrange(1, max(2, len(pieces) - 3))
        weighty = r"(?i)\d|\bno|never|neither|without|unless|except|other|than|아니|아닌|않|못|없|"
        near = " ".join(pieces[at - 1 : at + 3])
        if len(pieces) > 7 and not re.search(weighty + "|".join(NUMBERS), near):
            pieces[at : at + 2] = [self.random.choice(("…", "...", ". . .", "[…]"))]
            return " ".join(pieces)
        return re.sub(r"^[A-Za-z]", lambda letter: f"[{letter[0].swapcase()}]", words)

    def corrupted(self, kind):
        """None where the draw happens to be true after all."""
        pools = {"dropped not": self.with_not, "changed figure": self.with_figure}
        provision = self.random.choice(pools.get(kind, self.standing))
        citation, words = provision.citation, self.excerpt(provision.text)
        if kind == "wrong article":
            others = [p for p in self.standing if p.document_id == provision.document_id]
            citation = self.random.choice(others).citation
        elif kind == "invented article":
            number = str(self.random.randint(500, 999))
            citation = re.sub(
                r"(?<=Article |..... s |......§ )\d+|(?<=제)\d+(?=조)", number, citation
            )
        elif kind == "dropped not":
            match, new = self.negation(provision.text)
            words = self.excerpt(provision.text, match.span()).replace(match[0], new, 1)
        elif kind == "changed figure":
            return self.with_changed_figure(provision)
        elif self.struck and self.random.random() < 0.3:
            return self.quoting(self.random.choice(self.struck).citation, words)
        else:
            provision = self.random.choice(self.earlier)
            citation, words = provision.citation, self.excerpt(provision.text)
        # A section's citation takes in its paragraphs.
        is_true = provision.citation.startswith((f"{citation}(", f"{citation} "))
        is_true = is_true or squeezed(words) in self.wording.get(citation, "")
        return None if is_true else self.quoting(citation, words)

    def with_changed_figure(self, provision):
        figure = self.random.choice(self.figures(provision))
        if figure[1] in NUMBERS:
            number = self.random.choice(NUMBERS)
        else:
            number = re.sub(
                r"^\d+", lambda n: str(int(n[0]) + self.random.randint(1, 9)), figure[1]
            )
        changed = number.join(figure[0].rsplit(figure[1], 1))
        if shares(changed) & shares(provision.text):  # five tenths are still one half
            return None
        if re.search(rf"(?<![\d,]){number}(?!\d)", provision.text, re.I):
            return None
        if self.random.random() < 0.5:
            return self.stating(provision.citation, changed)
        words = self.excerpt(figure.string, figure.span())
        return self.quoting(provision.citation, words.replace(figure[0], changed, 1))


def samples(library, seed, each):
    """`each` true ones and as many corrupted, half in English and half in Korean."""
    for language in QUOTING:
        sampler = Sampler(library, language, seed)
        for number in range(each // 2):
            yield Sample("true", language, sampler.true())
            kind = CORRUPTIONS[number % len(CORRUPTIONS)]
            while (text := sampler.corrupted(kind)) is None:
                pass
            yield Sample(kind, language, text)


def run(files, seed, each):
    """Each sample with the citations found in it, and the seconds that checking took."""
    with Library.temporary(encoder="none", reranker="none") as library:
        library.add(*(files / name for name in FILES))
        drawn = list(samples(library, seed, each))
        started = time.perf_counter()
        judged = [(s, library.verify_text(s.text, as_of=AS_OF).citations) for s in drawn]
        return judged, time.perf_counter() - started


def is_right(sample, citations):
    """A true one must be the only citation and verified; a corrupted one found and refused."""
    statuses = [citation.status for citation in citations]
    if sample.kind == "true":
        return statuses == ["verified"]
    return bool(statuses) and "verified" not in statuses


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--files", type=Path, default=Path("../shared/data/files"))
    parser.add_argument("--seed", type=int, default=5)
    parser.add_argument("--each", type=int, default=1000)
    parser.add_argument("--show", action="store_true", help="print those judged wrongly")
    options = parser.parse_args()
    judged, seconds = run(options.files, options.seed, options.each)
    print("| Citations | Language | Count | Judged rightly | Statuses |\n|---|---|---|---|---|")
    for kind in ("true", *CORRUPTIONS):
        for language in QUOTING:
            rows = [(s, c) for s, c in judged if (s.kind, s.language) == (kind, language)]
            counts = Counter(citation.status for _, found in rows for citation in found)
            listed = ", ".join(f"{count} {status}" for status, count in counts.most_common())
            right = sum(is_right(*row) for row in rows)
            print(f"| {kind} | {language} | {len(rows)} | {right} | {listed} |")
    print(f"\n{1000 * seconds / len(judged):.1f} ms a text")
    for sample, citations in judged if options.show else ():
        if not is_right(sample, citations):
            print(f"\n{sample.kind}: {sample.text}")
            print(*(f"  {c.citation}: {c.status} {c.detail}" for c in citations), sep="\n")


if __name__ == "__main__":
    main()
