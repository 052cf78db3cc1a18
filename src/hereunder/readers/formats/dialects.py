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
    current_to: tuple[str, ...] = ()
    superseded: tuple[str, ...] = ()  # the day on which a later version began
    as_enacted: str = "false()"
    country: str = "''"
    unwrapped: frozenset[str] = field(default_factory=frozenset)  # hide a number or a heading
    style: str = ""
    starts: frozenset[str] = field(default_factory=frozenset)  # attributes that date a provision


_LEVELS = "subsection paragraph subparagraph clause subclause item subitem point subpoint indent"
_UPPER_LEVELS = "book tome title subtitle part subpart chapter subchapter division subdivision"
# An expression may have many dates. These names are of the day on which its wording began.
_AKN_WORDING = (
    "//FRBRExpression/FRBRdate[contains(@name, 'Applicability') or contains(@name, 'onsolidat') "
    "or @name='validFrom']/@date"
)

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
        "proviso": "addendum",
        "transitional": "addendum",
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
    short_names="//neutralCitation | //FRBRname[@xml:lang = //FRBRlanguage/@language]/@shortForm",
    version=(_AKN_WORDING, "//FRBRExpression/FRBRdate/@date"),
    current_to=(_AKN_WORDING,),
    as_enacted="boolean(//FRBRExpression/FRBRuri"
    "[contains(@value, '/enacted') or contains(@value, '/made')])",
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
    current_to=("/uscDoc/meta/created",),
    as_enacted="boolean(/pLaw)",
    country="'us'",
    style="us",
)
_REVISED = "/*/@RestrictStartDate or //DocumentStatus/@Value='revised'"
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
    short_names="substring(concat('SI ', //SecondaryMetadata/Year/@Value, '/', "
    "//SecondaryMetadata/Number/@Value), 1, 20 * contains(//DocumentMainType/@Value, 'Kingdom')"
    " * count(//SecondaryMetadata))",
    version=(
        f"//Metadata[{_REVISED}]/valid",
        "/*/@RestrictStartDate",
        "//Metadata//ComingIntoForce/DateTime/@Date",
        "//EnactmentDate/@Date",
    ),
    current_to=(f"//Metadata[{_REVISED}]/modified",),
    superseded=("/*/@RestrictEndDate",),
    as_enacted=f"not({_REVISED})",
    country="'gb'",
    starts=_tags("RestrictStartDate"),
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
    current_to=("/*/@*[local-name()='current-date']",),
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
    current_to=("substring(/*/@builddate, 1, 8)",),
    country="'de'",
    style="de",
)
FORMEX = Dialect(
    sections=_tags("ARTICLE CONSID"),
    paragraphs=_tags("PARAG"),
    divisions=_tags("DIVISION"),
    parts={"GR.CONSID": "recital", "FINAL": "note", "CONS.ANNEX": "schedule"},
    numbers=_tags("TI.ART NO.PARAG NO.P"),
    headings=_tags("STI.ART TITLE"),
    lines=_tags("ALINEA P ITEM VISA DLIST.ITEM PREAMBLE.INIT PREAMBLE.FINAL"),
    quoted=_tags("QUOT.S"),
    notes=_tags("NOTE"),
    ignored=_tags("BIB.INSTANCE BIB.DATA INFO.CONSLEG INFO.PROD FAM.COMP GR.MOD.ACT TOC"),
    unwrapped=_tags("NP"),
    title=(),
    version=("//INFO.CONSLEG/@START.DATE",),
    current_to=("//INFO.CONSLEG/@START.DATE",),
    as_enacted="boolean(/ACT)",
    country="'eu'",
    style="article",
)
NETHERLANDS = Dialect(
    sections=_tags("artikel"),
    paragraphs=_tags("lid"),
    divisions=_tags("boek deel hoofdstuk titeldeel afdeling paragraaf sub-paragraaf"),
    parts={"aanhef": "front", "bijlage": "schedule", "wetsluiting": "note"},
    numbers=_tags("nr lidnr li.nr"),
    headings=_tags("titel"),
    lines=_tags("al li"),
    quoted=_tags("wijziging"),
    notes=_tags("noot"),
    ignored=_tags("meta-data bwb-inputbestand bwb-wijzigingen label"),
    unwrapped=_tags("kop"),
    title=("//citeertitel/text()", "//intitule/text()"),
    version=("/*/@inwerkingtreding",),
    country="'nl'",
    style="article",
)
JAPAN = Dialect(
    sections=_tags("Article"),
    paragraphs=_tags("Paragraph"),
    divisions=_tags("Part Chapter Section Subsection Division"),
    parts={"SupplProvision": "addendum", "AppdxTable": "schedule"},
    numbers=_tags("ArticleTitle ParagraphNum ItemTitle Subitem1Title Subitem2Title"),
    headings=_tags(
        "ArticleCaption PartTitle ChapterTitle SectionTitle SubsectionTitle DivisionTitle "
        "SupplProvisionLabel AppdxTableTitle"
    ),
    lines=_tags("Paragraph ParagraphCaption Item Subitem1 Subitem2 Column TableRow"),
    quoted=_tags("NewProvision"),
    notes=_tags(""),
    ignored=_tags("TOC Rt"),
    title=("//LawTitle",),
    short_names="//LawTitle/@Abbrev",
    country="'jp'",
    style="jp",
)

# By the tag of the root element.
DIALECTS = {
    "akomaNtoso": AKOMA_NTOSO,
    **dict.fromkeys(("uscDoc", "lawDoc", "pLaw", "statuteCompilation"), USLM),
    "Legislation": CLML,
    **dict.fromkeys(("Statute", "Regulation"), CANADA),
    "dokumente": GERMANY,
    **dict.fromkeys(("ACT", "CONS.ACT"), FORMEX),
    "toestand": NETHERLANDS,
    "Law": JAPAN,
}
