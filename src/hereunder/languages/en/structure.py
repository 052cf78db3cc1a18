"""How laws in English are laid out, and what they say about themselves."""

from hereunder.languages.structure import PartForm, StructureWords

_UNIT = r"(?:[Ss]ection|[Aa]rticle|[Rr]ule|[Rr]egulation|[Ss]\.) ?(?P<section>\d+[A-Z]{0,3})"
_NOTED = rf"^\W?\d*\W* ?{_UNIT}(?:\((?P<paragraph>\d+[A-Z]?)\))?(?: of (?:this|the) Act)? "
_LAW = "(?:This|These) (?:Act|Regulations?|Rules|Order|Ordinance|Directive|[Ll]aw|instrument)"
_ARGUES = (
    "(?:submit|contend|maintain|claim|assert|plead|complain|object|counter)(?:s|ed|ted)?"
    "|(?:argue|allege|urge|challenge|dispute)[sd]?|den(?:y|ies|ied)|takes? the view"
)
_NAME = r"[A-Z][\w’'-]*\.?"
_JUDGE = (
    rf"(?:(?i:lord|lady|sir|dame|(?:mrs? |chief )?justice|judge)(?:,? (?:and |of )?{_NAME}){{1,12}}"
    rf"|(?:{_NAME},? (?:and )?){{1,12}}(?:[A-Z]?\.? ?JJ?\.?A?\.?|P|MR|(?:Circuit |Chief )?Judge))"
)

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
    closing_formulas="Done at [A-Z]|IN WITNESS WHEREOF|SIGNED (?:by|for) |(?i:appearances):?$"
    r"|\[Signatures\]$",
    part_forms=(
        PartForm(
            "addendum",
            r"(?P<name>)(?=On those grounds,? (?:the (?:General )?Court|THE COURT)\b.{0,60}$)",
            lambda _: "operative part",
        ),
    ),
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
    r"|Compare: \d{4} No \d|Source:$|(?:Source: )?\d{1,3} FR \d.*unless otherwise noted\.$",
    notes_openers="editorial notes|statutory notes and related subsidiaries|executive documents"
    "|historical and revision notes",
    notes_closers=r"\[?(?:§§? ?|Art\.? )\d|(?:SUB)?(?:CHAPTER|PART|TITLE) [\dIVXLC]",
    struck_down_notes=(
        rf"{_NOTED}(?:has been|was|is|stands) "
        r"(?:struck down|(?:declared|held)(?: to be)? (?:unconstitutional|invalid|void))"
        r"(?!.{0,200}(?:in ?so ?far|to the extent|in part\b|suspended|overruled|reversed))",
    ),
    not_commenced_notes=(
        rf"{_NOTED}(?:is |has )?not yet (?:in force|commenced|come into|been brought into)",
    ),
    own_references=(r"\b(?:Article|[Ss]ection) (\d+)(?:\(\w+\))*(?= of this |[.;](?:\s|$))",),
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
    kind_words={
        "guidance": r"\b(?:guidance|guidelines?|guide|code of practice|circular|handbook|manual"
        r"|policy|recommendations?|faqs?|practice note|opinion(?= \d+/\d{4}))\b",
        "contract": r"\b(?:agreement|contract|terms|lease|licen[cs]e|deed|addendum|nda|eula)\b",
    },
    before_subject=" (?:on|under|to|for|concerning|regarding|between|pursuant) | [-–—] |: ",
    treaty_signs="States? Part(?:y|ies)|High Contracting|Contracting States?|European Union",
    series_titles=r"(?:Guidelines|Recommendations?|Opinion) \d+/\d{4}",
    code_states={"California": "Cal.", "Texas": "Tex."},
    code_subjects={
        "Business and Commerce": "Bus. & Com.",
        "Business and Professions": "Bus. & Prof.",
        "Civil": "Civ.",
        "Corporations": "Corp.",
        "Education": "Educ.",
        "Family": "Fam.",
        "Government": "Gov't",
        "Health and Safety": "Health & Safety",
        "Insurance": "Ins.",
        "Labor": "Lab.",
        "Penal": "Penal",
        "Property": "Prop.",
    },
    case_numbers=r"(?:Joined Cases|Case) [CT][-‑–]\d{1,4}/\d\d",
    judgment_lines=r"(?i:(?:approved )?judge?ment(?: of the .{3,60})?|opinion of the court)"
    r"|.{3,60} delivered the opinion of the Court\.",
    opinion_titles=(
        (
            r"(?im)^opinion of (?:mrs? )?advocate general\s+([^\d\n]{2,40})$",
            "Opinion of Advocate General {name} in {case}",
        ),
    ),
    voice_headings={
        "body": r".*\b(?:analysis|findings|discussion|considerations?|assessment|conclusions?"
        r"|reasons|admissibility|substance|costs|decision of the court)\b.*",
        "submission": r".*\b(?:submissions?|arguments?|contentions|forms? of order sought)"
        r"(?: (?:of|by|for|on behalf of) .{1,50})?"
        r"|(?:the )?(?:appellant|respondent|claimant|defendant|applicant|plaintiff)s?['’]s? case",
        "background": r"(?:the )?(?:(?:relevant|material|factual|procedural|agreed) )?"
        r"(?:(?:facts|background|dispute in the main proceedings|main proceedings)\b.*|history"
        r"|questions referred\b.*|(?:procedure|proceedings) before .*"
        r"|(?:proceedings|judgments?|decisions?) (?:below|under appeal))",
        "quotation": r"(?:the )?(?:relevant )?(?:(?:legal|statutory|legislative) "
        r"(?:context|framework|background|provisions|scheme)|legislation)",
    },
    voice_openings={
        "quotation": r"(?=.*\b(?i:article|section|recital|regulation|rule|paragraph)s? \d)"
        r".{0,400}\b(?:provides?|states?|reads|provided|worded|entitled|in the following terms)"
        r"\b[^.]{0,160}:$",
        "background": r"(?:.{0,120}, )?(?i:the) (?:referring|national) court "
        r"(?:asks|seeks|wishes|considers|doubts)"
        r"|According to the referring court"
        r"|The (?:(?:trial |learned )?judge|court (?:below|a quo)|Court of Appeal|(?i:high court)"
        r"|(?:\w+ )?[Tt]ribunal) (?:held|found|concluded) that\b",
        "submission": r"(?:[^.,]{0,60}, ){0,2}"
        r"(?:(?i:the|counsel for the) (?:\w+ ){0,2}(?i:appellant|respondent|claimant|defendant"
        r"|applicant|plaintiff|petitioner|government|commission|intervener|prosecution|defence"
        r"|crown)s?"
        r"|(?!(?:I|We|Article|Section|Such|Th\w+|Any?|A|No|Its?|His|Her|Their|If|In)\b)"
        r"(?:[A-Z][\w’'-]*\.? ){0,3}[A-Z][\w’'-]*"
        r"|[Tt]he [A-Z]{2,8}(?: and [A-Z]\w+)?"
        r"|(?:(?:For|On behalf of) [^.,]{1,60} )?[Ii]t (?:is|was)"
        r"|They|Counsel(?: for [^.,]{1,40})?)(?:,[^.,]{1,80},)?"
        rf"(?: (?:also|further|then|first|next))? (?:{_ARGUES})\b"
        r"(?! (?:is|was|are|were|of|must)\b)"
        r"|[^.,]{1,40}['’]s? (?:case|submission|contention) (?:is|was)\b",
    },
    reported_clause=rf"\b(?:{_ARGUES}|held|found|concluded) that\b.*?(?=[,;] but |\. [A-Z]|$)",
    dissent_openings=rf"{_JUDGE}(?:,? \(?with whom [^.]{{1,120}}?)?,? \(?"
    r"(?i:dissenting|concurring(?!\)))[a-z ]{0,60}\)?(?:\.?$|\s?[:—–])"
    r"|(?i:(?:(?:joint|partly|concurring|and) )*(?:dissenting|concurring|separate|minority) "
    r"(?:opinion|judgment|reasons)(?: (?:of|by) .{1,120})?|dissent):?$",
    author_openings=rf"{_JUDGE}(?: \([^()]{{1,160}}\))?(?:\s?[:—–]| delivered the opinion)"
    r"|(?:LORD|LADY) [A-Z ,]+(?:\([^()]{1,160}\))?$|[A-Z][A-Z ,]+ C?JJ?A?\b"
    r"|The (?:judgment|reasons) of .{1,160} delivered by|(?i:per curiam)\W?$",
    own_view=r"(?i:\bin (?:my|our) (?:view|judgment|opinion))|\b(?:I|[Ww]e) (?:do not |cannot )?"
    r"(?:agree|disagree|accept|reject|consider|find|hold|think|conclude)"
    r"|(?:cannot|must(?: \w+)?) be (?:accepted|rejected|sustained|upheld|dismissed)",
    page_faults={
        "error": r"\b(?:40[0-4]|410|429|50[0-4])\b\W{1,3}(?:error|not found|forbidden|bad|page"
        r"|gone|service|internal|too many|unauthori[sz]ed)|error\W{1,3}[45]\d\d\b|^not found$"
        r"|(?:page|file|document)(?: you \w+)? (?:(?:was |is )?not|could not be|can(?:not|'t) be) "
        r"found|access denied|service (?:temporarily )?unavailable|internal server error",
        "sign-in": r"^(?:please )?(?:sign|log) ?(?:in|on)\b.{0,36}$"
        r"|forgot(?:ten)? (?:your )?password"
        r"|session (?:has )?expired",
        "waiting": r"please wait|just a moment|checking your browser|enable javascript|captcha"
        r"|are (?:a )?human|being (?:generated|prepared)|^loading\W*$|try again (?:later|in)",
    },
    rule_words=r"\b(?:shall|must|may|means|entitled|liable|required?|prohibited|forbidden|allowed"
    r"|permitted|agrees?|should|applies|court|do not|payable|rights?(?! reserved)|duty"
    r"|employe[er]s?|staff|tenants?|fees?|offence|penalt(?:y|ies)|within \w+ (?:working )?days)\b"
    r"|(?m:^[\W\d]{0,6}no\b)",
    judgment_words="JUDGE?MENT|Judge?ment|REASONS|APPELLANT|Appellant|Respondent|Claimant",
    party_roles="Appellant|Respondent|Claimant|Defendant|Applicant|Plaintiff",
    in_force="compilation (?:start )?date|in force (?:from|on|since)|last amended(?: on)?"
    "|version as at|as (?:at|on)(?: the)?|effective(?: date| from| as of)?|as amended on",
    current_to="(?:current|up to date) (?:to|as of|as at|through)|as amended (?:up to|to|through)"
    "|compilation (?:start )?date|version as at|as (?:at|on)(?: the)?"
    "|in force on or before",
    commenced="date of commencement|commencement(?: date)?|commenced on|coming into force",
    withdrawn="deprecated|withdrawn|repealed|revoked|superseded|replaced|retired|terminated",
    repealed_notices=rf"^\W?(?:Note: )?{_LAW} (?:is|was|has been|have been|are|were) "
    r"(?:repealed|revoked)\b(?! (?:on|at) the )|^(?:Status: )?No longer in force\b",
    as_enacted=r"(?im:^(?:Original )?\(?as (?:originally )?(?:enacted|made)\)?$)"
    r"|original version \(as it was originally",
    revised=r"(?im:^.{0,100}\bas (?:last )?amended\b.{0,80}$"
    r"|^.{0,40}consolidated (?:text|version))",
    applies_from=r"shall apply from (?=\d)"
    r"|(?:This|These|It|The remainder of the(?:se)?) (?:\w+ )?(?:shall )?"
    r"(?:comes? into (?:force|operation)|commences?|takes? effect) on (?:the )?(?=\d|[A-Z])",
    jurisdiction_signs={
        "au": r"Compilation (?:No\.|start date)|Commonwealth of Australia|Parliament of Australia"
        r"|\] (?:HCA|FCA|NSW\w+)",
        "gb": r"Lords Spiritual and Temporal|\] (?:UKSC|UKHL|EWCA|EWHC|UKUT)",
        "ca": r"Senate and House of Commons of Canada|R\.S\.C\.,? 19|\d{4} SCC \d",
        "us": r"United States of America in Congress|\bU\.S\.C\. ?§|\A\d+ (?:U\.S\.C|C\.F\.R)"
        r"|United States Code|\A(?i:California|Texas) ",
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
        "from": "in_force_from|effective_date|effective|commencement|valid_from"
        "|effective_from|start_date|commencement_date",
        "until": "in_force_until|repeal_date|repealed_on|repealed_date|date_repealed"
        "|date_of_repeal|revocation_date|revoked_on",
        "through": "valid_to|valid_until|effective_to|effective_until|in_force_to|end_date"
        "|expiry_date|expiration_date|expires",
        "is_repealed": "repealed|revoked",
        "is_in_force": "in_force|active|current",
        "status": "status",
        "jurisdiction": "jurisdiction",
    },
    front_matter={
        "title": "title|name",
        "short": "short_names|short_name|short_title|abbreviation",
        "from": "in_force_from|in_force|effective_date|effective|commencement",
        "repealed": "repealed|repealed_on|repeal_date",
        "current": "current_to",
        "status": "status",
        "jurisdiction": "jurisdiction|country",
    },
    statuses={
        "waiting": r"not yet|not (?:in force|commenced|effective)|uncommenced|pending|prospective"
        r"|draft|proposed|future|awaiting",
        "repealed": r"repealed|revoked|expired|superseded|rescinded|omitted|deleted|spent|lapsed"
        r"|struck|withdrawn|void|invalid|inactive|obsolete|no longer|ceased|replaced|annulled",
        "live": r"in force|in effect|current|active|valid|effective|live|amended|inserted|operative"
        r"|substituted|enacted|commenced|not repealed|approved|final|published|adopted"
        r"|modified|revised|good law",
        "none": r"(?:n/?a|none|null|nil|nan|never|open|indefinite|ongoing|present)$",
        "yes": r"(?:true|yes|y|x|1)$",
        "no": r"(?:false|no|n|0)$",
    },
)
