"""How laws in English are laid out, and what they say about themselves."""

from hereunder.languages.structure import StructureWords

STRUCTURE = StructureWords(
    division_words="book|title|subtitle|part|chapter|subchapter|subpart|division|subdivision"
    "|section|article",
    division_numbers="one|two|three|four|five|six|seven|eight|nine|ten",
    schedule_words="schedule|annex(?:ure|e)?|appendix|exhibit",
    before_schedule="(?:the )?(?:first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth) "
    "|the ",
    recital_headings="recitals|whereas",
    note_headings="End ?notes|ENDNOTES|Explanatory Notes?|EXPLANATORY NOTES?"
    "|STATEMENT OF OBJECTS AND REASONS|RELATED PROVISIONS|AMENDMENTS NOT IN FORCE",
    closing_formulas="Done at [A-Z]|IN WITNESS WHEREOF|SIGNED (?:by|for) |(?i:appearances):?$",
    contents_headings=r"(?:table of )?(?:contents|provisions)|arrangement of \w+|index",
    verbs="is|are|was|were|shall|must|may|will|has|have|means|applies",
    list_conjunctions="and|or|but",
    abbreviations="No|Art|ss?|[Ss]ec|para|pp?|v",
    before_reference="(?:(?:sub-?)?(?:paragraph|section|clause)|point|Article)s?",
    marks=(("^Marginal note ?:", ""),),
    note_lines=r"\((?:Added |Amended )?"
    r"(?:Pub\. L\. \d|R\.S\. §|[A-Z][a-z]{2,4}\.? \d\d?, \d{4}, ch\. ).*\)$"
    r"|\[\d{1,3} FR \d.*\]$"
    r"|(?:R\.S\.(?:C\.)?, )?\d{4}(?:-\d\d){0,3}, c\. [\w-]+(?: \([^()]+\))?, ss?\. \d[^a-z]{0,9}"
    r"(?:[,;].*)?$"
    r"|(?:Section|Schedule|Part) \d.{0,80}?: (?:amended|inserted|replaced|repealed), on \d"
    r"|Compare: \d{4} No \d",
    notes_openers="editorial notes|statutory notes and related subsidiaries|executive documents"
    "|historical and revision notes",
    notes_closers=r"\[?(?:§§? ?|Art\.? )\d|(?:SUB)?(?:CHAPTER|PART|TITLE) [\dIVXLC]",
    title_words=r"\b(?:act|code|regulations?|rules|ordinance|constitution|agreement|contract"
    r"|policy|guidance|guidelines|terms|convention|treaty|by-?laws?|lease)\b",
    short_titles=(
        r"(?:This|These) \w+ "
        r"(?:may be (?:cited|called)|(?:is|shall be) (?:called|known)|is(?= the [A-Z]))"
        r"(?: as)? (?:the )?[“\"‘'`]{0,2}"
        r"([A-Z][^.“”\"\n]{2,150}?(?:Act|Regulations|Rules|Code|Order|Ordinance)"
        r"(?:,? (?:of )?\d{4})?)(?=[’”\"'.,;]| and\b)",
    ),
    eu_titles=r"[A-Z][\w -]+ (?:Regulation|Directive|Act)",
    number_words="No",
    judgment_words="JUDGE?MENT|Judge?ment|REASONS|APPELLANT|Appellant|Respondent|Claimant",
    party_roles="Appellant|Respondent|Claimant|Defendant|Applicant|Plaintiff",
    in_force="compilation (?:start )?date|in force (?:from|on|since)|last amended on"
    "|current (?:to|as of)(?!.{0,40}last amended)|version as at|as (?:at|on)(?: the)?"
    "|effective(?: date| from| as of)?|date of commencement|commencement(?: date)?|commenced on"
    "|coming into force",
    applies_from=r"shall apply from (?=\d)"
    r"|(?:This|These|It) (?:\w+ )?(?:shall )?(?:comes? into (?:force|operation)|commences?"
    r"|takes? effect) on (?:the )?(?=\d|[A-Z])",
    jurisdiction_signs={
        "au": r"Compilation (?:No\.|start date)|Commonwealth of Australia|Parliament of Australia"
        r"|\] (?:HCA|FCA|NSW\w+)",
        "gb": r"Lords Spiritual and Temporal|\] (?:UKSC|UKHL|EWCA|EWHC|UKUT)",
        "ca": r"Senate and House of Commons of Canada|R\.S\.C\.,? 19|\d{4} SCC \d",
        "us": r"United States of America in Congress|\bU\.S\.C\. ?§|\A\d+ (?:U\.S\.C|C\.F\.R)"
        r"|United States Code",
        "in": r"Republic of India|the whole of India|\d{4} INSC \d",
        "za": r"(?i:Republic of South Africa|of Appeal of South Africa)|\] ZA[A-Z]+ \d",
        "nz": r"Parliament of New Zealand|\] NZ[A-Z]+ \d",
        "ie": r"(?i:enacted by the Oireachtas)",
    },
    style_of_kind={
        **dict.fromkeys(("act", "ordinance"), "section"),
        **dict.fromkeys(("agreement", "contract", "terms", "lease"), "clause"),
        **dict.fromkeys(("guidance", "guidelines"), "paragraph"),
        "regulations": "regulation",
        "rules": "rule",
    },
    columns={
        "id": "_id|id|record_id",
        "act": "act|law|statute|document|act_title|act_name|law_name",
        "title": "title",
        "section": "section|article|section_number|article_number|section_no|article_no|clause"
        "|rule|regulation|provision|number|no|no.|§",
        "paragraph": "paragraph|subsection|para",
        "heading": "heading|section_title|article_title|section_heading|caption",
        "text": "text|content|contents|body|wording|provision_text|section_text",
        "parent": "part|chapter",
        "from": "in_force_from|effective_date|effective|commencement",
        "until": "in_force_until",
        "status": "status|repealed",
        "jurisdiction": "jurisdiction",
    },
    front_matter={
        "title": "title|name",
        "short": "short_names|short_name|short_title|abbreviation",
        "from": "in_force_from|in_force|effective_date|effective|commencement",
        "repealed": "repealed|repealed_on",
        "status": "status",
        "jurisdiction": "jurisdiction|country",
    },
    repealed_values=("repealed", "true", "yes"),
)
