"""What each XML standard for legislation calls its parts. A new standard is one more table."""

from dataclasses import dataclass, field

from hereunder.types.law import Part


def _tags(names: str) -> frozenset[str]:
    return frozenset(names.split())


@dataclass(frozen=True, slots=True)
class Dialect:
    sections: frozenset[str]
    paragraphs: frozenset[str]  # within a section; if there are none, their labels show them
    divisions: frozenset[str]
    parts: dict[str, Part]
    numbers: frozenset[str]
    headings: frozenset[str]
    lines: frozenset[str]  # other elements that start a line
    quoted: frozenset[str]  # text of another act, whose sections are not this one's
    notes: frozenset[str]  # an editor's, which are left out and reported
    ignored: frozenset[str]  # metadata and tables of contents
    # XPaths, each tried in turn.
    title: tuple[str, ...]
    short_names: str = "/.."
    version: tuple[str, ...] = ()
    country: str = "''"
    style: str = ""
    starts: frozenset[str] = field(default_factory=frozenset)  # attributes that date a provision
    ends: frozenset[str] = field(default_factory=frozenset)


_LEVELS = "subsection paragraph subparagraph clause subclause item subitem point subpoint indent"
_UPPER_LEVELS = "book tome title subtitle part subpart chapter subchapter division subdivision"

AKOMA_NTOSO = Dialect(
    sections=_tags("section article rule clause paragraph recital"),
    paragraphs=_tags("subsection paragraph subrule subclause alinea"),
    divisions=_tags(f"{_UPPER_LEVELS} hcontainer crossHeading"),
    parts={
        "preface": "front",
        "coverPage": "front",
        "header": "front",
        "preamble": "front",
        "recitals": "recital",
        "conclusions": "note",
        "attachment": "schedule",
        "component": "schedule",
        "schedule": "schedule",
    },
    numbers=_tags("num"),
    headings=_tags("heading"),
    lines=_tags(f"{_LEVELS} p block br listIntroduction listWrapUp li subheading"),
    quoted=_tags("quotedStructure embeddedStructure"),
    notes=_tags("authorialNote note"),
    ignored=_tags("meta toc"),
    title=(
        "//shortTitle",
        "//FRBRWork/FRBRalias[not(@name) or @name='title']/@value",
        "//proprietary/title",
        "//docTitle",
        "//FRBRWork/FRBRname/@value",
    ),
    short_names="//neutralCitation",
    version=("//FRBRExpression/FRBRdate/@date",),
    country="substring(//FRBRWork/FRBRcountry/@value, 1, 2)",
)
USLM = Dialect(
    sections=_tags("section"),
    paragraphs=_tags("subsection"),
    divisions=_tags(f"{_UPPER_LEVELS} article subarticle level"),
    parts={
        "longTitle": "front",
        "preface": "front",
        "appendix": "schedule",
        "schedule": "schedule",
    },
    numbers=_tags("num"),
    headings=_tags("heading"),
    lines=_tags(f"{_LEVELS} p continuation proviso br"),
    quoted=_tags("quotedContent"),
    notes=_tags("notes note sourceCredit sidenote footnote page legislativeHistory"),
    ignored=_tags("meta toc"),
    title=("//shortTitle", "//meta/title"),
    short_names="//meta/citableAs[1]",
    country="'us'",
    style="us",
)
CLML = Dialect(
    sections=_tags("P1"),
    paragraphs=_tags("P2"),
    divisions=_tags("Group Part Chapter Pblock PsubBlock EUPart EUTitle EUChapter EUSection"),
    parts={
        "PrimaryPrelims": "front",
        "SecondaryPrelims": "front",
        "EUPrelims": "front",
        "Schedule": "schedule",
        "SignedSection": "note",
        "ExplanatoryNotes": "note",
    },
    numbers=_tags("Pnumber Number"),
    headings=_tags("Title TitleBlock"),
    lines=_tags("P2 P3 P4 P5 P6 P7 Text Para ListItem LongTitle DateText"),
    quoted=_tags("BlockAmendment BlockExtract"),
    notes=_tags("Commentaries Footnotes MarginNotes Versions Reference"),
    ignored=_tags("Metadata Contents Resources"),
    title=("//Metadata/title", "//Title"),
    version=("//Metadata/valid", "/*/@RestrictStartDate", "//EnactmentDate/@Date", "//Made/@Date"),
    country="'gb'",
    starts=_tags("RestrictStartDate"),
    ends=_tags("RestrictEndDate"),
)
CANADA = Dialect(
    sections=_tags("Section"),
    paragraphs=_tags("Subsection"),
    divisions=_tags("Heading"),
    parts={
        "Identification": "front",
        "Introduction": "front",
        "Order": "front",
        "Schedule": "schedule",
    },
    numbers=_tags("Label"),
    headings=_tags("MarginalNote TitleText"),
    lines=_tags("Subsection Paragraph Subparagraph Clause Subclause Text Provision Item LongTitle"),
    quoted=_tags("AmendedText ReadAsText"),
    notes=_tags("HistoricalNote Footnote FootnoteRef"),
    ignored=_tags("RunningHead BillHistory Chapter RecentAmendments ReaderNote"),
    title=("//ShortTitle", "//LongTitle"),
    short_names="//InstrumentNumber",
    version=("/*/@*[local-name()='pit-date']", "/*/@startdate"),
    country="'ca'",
    starts=_tags("inforce-start-date"),
)
GERMANY = Dialect(
    sections=_tags("norm"),
    paragraphs=_tags(""),
    divisions=_tags(""),
    parts={},
    numbers=_tags("enbez DT"),
    headings=_tags("titel"),
    lines=_tags("P DL LA BR"),
    quoted=_tags(""),
    notes=_tags("fussnoten Footnotes"),
    ignored=_tags("metadaten TOC"),
    title=("//kurzue", "//langue"),
    short_names="//norm[1]//amtabk | //norm[1]//jurabk | //langue",
    country="'de'",
    style="de",
)

# By the tag of the root element.
DIALECTS = {
    "akomaNtoso": AKOMA_NTOSO,
    **dict.fromkeys(("uscDoc", "lawDoc", "pLaw", "statuteCompilation"), USLM),
    "Legislation": CLML,
    **dict.fromkeys(("Statute", "Regulation"), CANADA),
    "dokumente": GERMANY,
}
