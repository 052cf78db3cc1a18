"""The English words by which a text is checked against its sources."""

from hereunder.languages.checking import ClaimCues, PolarityCues, QuotationCues, RoleCues

POLARITY = PolarityCues(
    negation=r"\b(?:not|no|never|neither|nor|none|nothing|nobody|cannot)\b|n['’]t\b",
    negative_suffix=r"n['’]t\b",
    idiom=r"\bnot?\s(?:later|earlier|sooner|less|fewer|more|longer)\sthan\b"
    r"|\bnot\s(?:exceeding|only|(?:limited|confined)\sto)\b|\bor\snot\b|\bno\.?\s?(?=\d)",
    negative_sense=r"\b(?:prohibit|forbid|bar(?:s|red)?\b|ban(?:s|ned)?\b|exempt|exclu|prevent"
    r"|preclu|void|free|refrain|fail|lack|only|unlawful|illegal|invalid|against|stop|ceas|refus"
    r"|den(?:y|ies|ied)|late\b|outside|los[et]|laps|expir|regardless|irrespective|whatever|beyond"
    r"|time-barred|rules? out|carves? out|offen[cs]e|rather than|instead|confine|restrict|limit)",
    exception=r"\b(?:unless|except|without|un(?!der|due|i)\w{4,})\b",
    condition=r"\b(?:if|where|when|unless)\b",
    negative_condition=r"\b(?:unless|except)\b",
    met_condition=r"\b(?:with|if|where|when|once|provided)\b",
    excludes_next="without|unless|except|other than",
    permission=r"\b(?:shall\s)?(?:ha(?:s|ve)\sthe\s(?:right|power)|(?:be|is|are)\sentitled)\sto\b"
    r"|\b(?:(?-i:may)|can)\b",
    duty=r"\b(?:shall|must|(?:is|are)\s(?:required|obliged)\sto|ha(?:s|ve)\sto)\b",
    negative_prefix="un|in|im|il|ir|non-?|dis",
    opposite_prefix="un",
    filler_words="a an the be is are was were been do does did will should need to",
    negation_before=r"\b(?:not|no|never|nor|neither)\s+",
    refusal=r"\b(?:prohibit(?:s|ed)|forbid(?:s|den)?|bar(?:s|red)|ban(?:s|ned)|exempt(?:s|ed)?"
    r"|exclude[sd]|preclude[sd]|released|relieve[sd]|excused|unnecessary|optional|voluntary"
    r"|disqualified|ineligible|irrelevant|immune|waive[sd]|dispenses?|falls? (?:away|outside)"
    r"|abolishe[sd]|removes"
    r"|denies|rules out|(?:merely|only) (?:\w+ )?(?:recommend|advis|guid)\w*)\b",
    lacking=r"\b(?:without(?! (?:\w+ )?(?:delay|prejudice|limiting))|in the absence of|absent)\b",
    rather=r"(?<=[\w,] )nor\b|(?<=and )neither\b"
    r"|(?<=, )(?:and )?not(?= (?:the|an?|by|to|for|from|under|on|in|\d))"
    r"|(?<!may )(?<!shall )(?<!must )\bnot(?= (?:the|an?|by|to|for|from) [^,;.]{1,30},? but\b)",
    carve_out=r"\b(?:does|do|shall) not apply\b",
    subordinate=r"\b(?:if|where|when|unless|provided|whether|who|because|although|even though"
    r"|since|once|as long as)\b[^,;:.\n]*",
    breach=r"\b(?:contrary to|(?:breach|violation|contravention|infringement) of|inconsistent with"
    r"|(?:breach|violat|contraven|infring)(?:e[sd]|ing|e)?|(?:required|allowed|permitted) by)"
    r" (?:the )?\0|\b(?:did not|didn['’]t|failed to|(?:has|have|had) (?:not|never)|w(?:as|ere) "
    r"(?:not|never)|(?:client|company|we) (?:\w+ly |still )?do(?:es)? not) "
    r"(?!(?:require|need|have to|oblige|apply|allow|permit|bound|entitle))",
    content_clause=r"\b(?:that|which)\b[^,;:.\n]*",
    alternative=r"\bor\b",
    cumulative=r"\b(?:plus|as well as|in addition|and also|on top of|together with)\b",
    clause_joint=r", (?:and|but|or|so|as|while)\b| (?:since|because|although|whereas|but) ",
    proviso=r"\b(?:provided that|where feasible|subject to|save)\b",
    concession=r"\beven (?:if|where|when|though|without)\b[^,;:.\0]*",
    consent=r"consent|approv|agree|authori[sz]|permi[st]|\bleave\b|accept|licen[cs]|sanction",
    needs_consent=r"\b(?:only (?:if|with|where|after|once)|requires?|needs?|must (?:first )?"
    r"(?:obtain|get|be))(?: [\w'’]+){0,5}? (?:consents?|approv(?:al|e[sd])|permission|agrees)\b",
    freedom=r"\b(?:(?:is|are|remains?) (?:\w+ly )?(?:free|at liberty) to|(?:own|sole"
    r"|full) discretion"
    r"|(?:can|may) (?:\w+ )?(?:ignore|disregard|skip|opt out)|(?:as|whenever) (?:long as )?\w+ "
    r"(?:likes?|pleases?|wish(?:es)?|sees? fit)|not binding|non-binding|best practice"
    r"|no (?:deadline|time limit|rush|hurry))",
    absolute=r"\b(?:without (?:any )?exception|no exceptions?|in (?:all|every) (?:\w+ )?(?:cases?"
    r"|circumstances)|always|absolute(?:ly)?|unconditional(?:ly)?|(?:regardless|irrespective) of"
    r"|whatever|no matter|whether or not|even (?:if|where|when)|unlimited"
    r"|however (?!,)\w+ the|every (?:\w+ ){1,3}(?:must|has to))\b",
    parties=(
        (r"controllers?\b", r"processors?\b"),
        (r"supervisory authorit|regulator\b", r"data subjects?\b|affected (?:individ|people|cust)"),
        (r"employers?\b", r"employees?\b"),
        (r"landlords?\b|lessor", r"tenants?\b|lessee"),
        (r"plaintiff|claimant|complainant", r"defendant|respondent"),
    ),
    bodies=(
        r"courts?\b|judges?\b|judicial",
        r"tribunal|panel\b|adjudicator",
        r"arbitrat(?:ors?|al)\b|umpire",
        r"police|peace officer|constable",
        r"attorney general|prosecutor",
        r"minister\b|secretary of state|ministry|department\b",
        r"governor in council|cabinet\b|governor.general",
        r"(?:parliament|congress)\b(?! (?:has|had|chose|\w+ed)\b)|senate\b|house of commons",
        r"commission(?:ers?)?\b",
        r"supervisory authorit|regulator\b|data protection authorit",
        r"inspector",
        r"superintendent",
        r"registrar",
        r"trustee",
        r"ombuds",
        r"(?:trade |labou?r )?unions?\b(?! law| or)|works council",
    ),
    no_duty=r"\b(?:(?:does|do) not (?:require|oblige|have to|need)|need not|not (?:required|obliged"
    r"|mandatory|necessary)|no (?:duty|obligation|requirement|need)|optional|voluntary"
    r"|(?:merely|only) (?:\w+ )?(?:recommend|advis|guid))",
    allowed=r"\b(?:able to|free to|freely|at will|(?:is|are) (?:\w+ )?(?:allowed|permitted|lawful"
    r"|valid|fine|enough))\b",
    remedy=r"\b(?:claim|sue|challeng|appeal|complain|recover|demand|insist|ask|seek|apply|argue"
    r"|rely"
    r"|object\b|enforce|order|compel|vacat|correct|liable|fined|be (?:set aside|ordered|held))",
    only_if=r"\b(?:only (?:if|where|when)|provided that|on condition that)\b",
    restrictive=r"\b(?:only|confine|restrict|limit)",
    contrasts=(
        (
            r"aware|discover|learn|find(?:s|ing)? out|kn[eo]w|detect",
            r"occur|happen|t(?:ook|akes?|aking) place",
        ),
        (r"receiv|receipt|reach(?:es|ed)\b", r"sen[dt](?:s|ing)?\b|dispatch|post(?:ed|ing)\b"),
        (
            r"\bfirst (?:\w+ (?:days|weeks|months)|of the)\b",
            r"last (?:\w+ (?:days|weeks|months)|of the)\b|dies last",
        ),
        (
            r"(?:higher|highest|greater|larger)(?= of\b| amount| figure|\s?[,.;:()|]|\s*$)",
            r"(?:lower|lowest|lesser|smaller)(?= of\b| amount| figure|\s?[,.;:()|]|\s*$)"
            r"|whichever is less",
        ),
        (r"(?:is|comes|the) (?:earlier|sooner|first)\b(?! than)", r"(?:is|the) later\b(?! than)"),
        ("in writing|written", r"oral|verbal|by (?:tele)?phone"),
        (r"worldwide|global", r"(?:eu|domestic|national|local|european) (?:annual )?turnover"),
        (r"turnover|revenue", "profit"),
        (r"gross\b", r"net\b"),
        (r"annual|yearly|per year|a year", r"monthly|per month", r"weekly|per week"),
        (r"free of charge|no (?:cost|charge)|for free", r"for a fee|charge a fee"),
        (r"full-time", "part-time"),
        (r"confirm", r"vacat|set(?:ting)? aside"),
        (r"is (?:made|issued|signed)", r"is (?:filed|delivered|served)"),
        (r"whichever", r"plus\b|cumulative"),
        (r"summary conviction", r"indict"),
        (r"liv\w+ together|cohabit", r"separate and apart|liv\w+ apart|separat(?:ed|ion)\b"),
        (r"only (?:if|where|when|against)\b", r"even (?:if|where|when)\b|irrespective|regardless"),
        (r"both (?:spouses|parties|of them)", r"either (?:spouse|party|of them)"),
        (r"only (?:the|an?|those|to|by)\b", r"any(?:one| person)|every(?:one| person| data subj)"),
        (r"jointly|aggregated|added together", r"separately|severally"),
        (r"(?:must|shall) (?:grant|order|make)|mandatory", r"discretion"),
        (
            r"directors?['’] resolution|board resolution",
            "ordinary resolution",
            "special resolution",
        ),
    ),
)

_REPORTING_VERB = "(?:provides|states|reads|says)"

QUOTATIONS = QuotationCues(
    double_marks={'"': '"”', "“": '”"', "”": "”"},
    single_marks={"'": "'’", "‘": "’'"},
    before_short_name="the|an?|each|together|hereinafter",
    so_called="so-called",
    reporting_verb=_REPORTING_VERB,
    other_speaker=r"\b(?:wrote|writes|said|told|tells|replied|asked|called|calls|described"
    r"|labell?ed|marked|headed|argue[sd]|contend(?:s|ed)|assert(?:s|ed)|allege[sd]|insist(?:s|ed)"
    r"|testified|admitted|e-?mail|letter|message|reply|minutes|banner|button|box|policy|website"
    r"|handbook|clause|advert\w*|(?:your|their|our|his|her) (?:draft|notice|form|terms|post)"
    r"|(?:notice|contract|agreement|lease|draft|form|sign|he|she|they|you|client)"
    r" (?:says?|states?|reads|provides|promises?|claims?))\b",
    law_speaker=r"\b(?:(?-i:Act|Code|Regulation|[A-Z]{4})|law|statut\w+|provision|(?:sub)?section"
    r"|article|paragraph|parliament|congress|legislat\w+|wording|text|test|rule|defin\w+)\b",
    introduces_block=rf"(?:{_REPORTING_VERB}|runs|stipulates|is worded|is framed)"
    r"(?:,? (?:that|as follows|thus|in (?:\w+ part|full|terms)|so far as \w+|this),?){0,2}"
    r"|in (?:these|the following) (?:terms|words)|verbatim|to quote(?: \w+){0,2}"
    r"|\b(?:text|wording|words)(?: of [^:\n]{1,80}?)?(?: (?:is|are)(?: as follows| this| these)?)?",
    determiner=r"(?:the|an?|it|its|them|their|his|her|him|such|this|that|those|you|your)\b",
    remark=r"sic|emphasis \w+|\w+ omitted",
)

_NOT = r"(?:\b(?:not?|never|cannot|nor)|n['’]t)(?:,? [\w’'-]+,?){0,7}?"
_MORE = r"(?:(?:more|longer|greater|higher) than|exceed(?:s|ing)?|in excess of|above|over|beyond)"
_LESS = r"(?:(?:less|fewer|shorter|lower|younger) than|below|under)"
_END_OF = r"(?:end|last day) of (?:the|that|each|its) (?:\w+ )?"
_EVENT = (
    r"((?:(?!\b(?:and|unless|if|but|under|to|so|as|per|or (?:at|within))\b)[^,;.:()|\n\0]){2,110})"
)

_ROLES = RoleCues(
    bound_before={
        "latest": rf"{_NOT} later than|\b(?:at the )?latest",
        "earliest": rf"{_NOT} (?:earlier than|sooner than|until|before)|\b(?:at the )?earliest",
        "most": rf"{_NOT} {_MORE}|\b(?:within|inside|up to|at most|max(?:imum|\.)?|as (?:much|high"
        r"|long|many) as|(?:capp|limit|restrict)ed (?:at|to)|may extend to"
        r"|at least (?:once )?(?:in )?every)|≤",
        "least": rf"{_NOT} {_LESS}|\b(?:at least|min(?:imum|\.)?|as (?:low|little|young) as"
        r"|starts? (?:at|from)|starting (?:at|from)|upwards of|equal to or above"
        r"|wait(?:s|ing)?(?: for)?)|≥"
        r"|\b(?:shall|must) (?:be )?(?:ke(?:ep|pt)|retain|preserv)[^,;.]{0,80}"
        r" (?:for|until the (?:expiry|end) of)"
        r"|(?:\bno more than|at most|only) (?:once )?every",
        "over": rf"\b(?:{_MORE}|later than|older than|after)",
        "under": rf"\b{_LESS}",
        "exactly": r"\b(?:exactly|precisely|(?:fixed|flat|automatic)(?: \w+)?)",
    },
    bound_after={
        "most": r"(?: \w+| of age)? (?:or (?:less|fewer|under|below|younger)|at (?:the )?most"
        r"|max(?:imum)?\b)"
        r"|(?: \w+)? (?:cap|ceiling)\b| is the (?:max|cap|ceiling|upper)",
        "latest": " at the latest",
        "earliest": " (?:at|as|is) the earliest",
        "least": r"(?: \w+| of age)? (?:(?:or|and) (?:more|over|above|older|longer)"
        r"|at (?:the )?least"
        r"|minimum\b)| is the (?:min|floor|lower)|\+",
    },
    bound_nouns={
        "most": r"\b(?:maximum|max|cap(?:s|ped)?|ceiling|upper limit|limits|deadline|time limit"
        r"|highest|longest|latest|top)\b",
        "least": r"\b(?:minimum(?! wage)|floor|lower limit|lowest|shortest|earliest"
        r"|waiting period)\b",
    },
    ceiling=r"\b(?:maximum|not (?:to )?(?:exceed|be more than))",
    limit_word=r"\b(?:at (?:least|most)|no (?:more|less|fewer) than|not exceeding)\b",
    filler=r"\b(?:an?|the|of|is|are|period|term|fine|sum|amount|age|total|further|additional"
    r"|another|first|next|aggregate|in|about|only|just)\b",
    direction={
        "back": r">>(?:['’]s?)?(?: (?:immediately|written|clear))? (?:before|prior|in advance"
        r"|ahead|preceding|earlier|advance|notice)\b|notice of (?:(?!within)[a-z]+ ){0,3}<<"
        r"(?![^>]*>> (?:after|from|following))",
        "on": r">>(?: immediately)? (?:after|from|following|of(?! (?:age|the (?:total|annual))))\b",
    },
    event=r"(?:>>(?: period| window| have \w+ed)?(?: immediately)? (?:after|from|following|since"
    r"|before|prior to|preceding|leading up to|(?:beginning|starting) (?:with|on|from))"
    rf"|\b(?:(?:with)?in|inside|later than) (?:\w+ ){{0,2}}<<[^>]*>> of) (?!age\b){_EVENT}",
    starting_point=r"\b(?:count(?:s|ed|ing)?|run(?:s|ning)?|ran|measured|reckoned|calculated"
    r"|start(?:s|ed|ing)?|begin(?:s|ning)?|began|period)(?: to run| running| only)?"
    rf" (?:from|on(?= the da)|when|with(?= the)|once) {_EVENT}",
    event_kinds={
        "receipt": r"\b(?:receiv|receipt|serv(?:ed|ice of)|deliver|notif(?:ied|ication)|communicat"
        r"|reach|g[eo]t(?:s|ting)?\b|obtain|told|informed|handed|arriv)",
        "sending": r"\b(?:sen[td]|mail(?:ed|ing)|dispatch|went out)",
        "knowledge": r"\b(?:aware|kn[eo]w|learn|discover|f(?:ind|ound)\w* out|detect)",
        "occurrence": r"\b(?:occur|happen|committed|commission of|aros|aris|t\w+k\w* place)",
        "application": r"\b(?:appl(?:y|ies|ied)\b|fil(?:ed?|es|ing)\b|submit|ask|lodg"
        r"|ma[dk]\w+ (?:\w+ ){1,2}(?:request|application|complaint))",
        "decision": r"\b(?:date of the (?:order|decision|judgment)|pronounc|render"
        r"|issu(?:ed|ance))",
        "finality": r"\bfinal(?:ity)?\b",
        "start": r"\b(?:beg[ia]n|start|commenc|open(?:ed|ing|s)|launch|initiat|t\w+k\w* effect"
        r"|into (?:force|operation)|first day)",
        "end": r"\b(?:end(?:s|ed|ing)?\b|expir|terminat|ceas|laps|complet(?:ed|ion|ing)|conclu"
        r"|clos(?:e|ing)|finish|finalis|stop|leav(?:es|ing)|left|r[ua]ns? out)",
        "birth": r"\b(?:born|birth)\b",
        "death": r"\b(?:die[sd]|death)\b",
        "publication": r"\b(?:publi(?:sh|cation)|came out|broadcast|releas)",
        "agreement": r"\b(?:sign(?:ed|ing|s|ature)|enter\w* into(?! force))\b",
        "approval": r"\b(?:approv|grant|certif(?:ie|ication)|regist(?:ered|ration)\b)",
        "payment": r"\b(?:paid|payment|purchas)",
        "hearing": r"\b(?:hearing|argument|meeting|trial)",
        "month end": f"{_END_OF}month",
        "year end": f"{_END_OF}year|year[ -]ends?",
    },
    time_words=rf"\b(?:{_END_OF}(?:year|month)|year[ -]ends?"
    r"|(?:day|date|time|moment)s? (?:on|at) which|(?<!first )days?|time|when|they"
    r"|calendar|year|month|later|earlier|referred *$|subsection|then"
    r"|date(?! of the (?:order|decision|judgment)))\b",
    that_time=r"\b(?:that|such|those|so)\b",
    extension=r"\b(?:exten[ds]|prolong|renew)\w*(?:(?!\b(?:within|of)\b)[^,;.<]){0,40}<<"
    r"|\b(?:further|additional|another|extra|plus|extension of)(?: up to| a)? <<"
    r"|<<[^>]*(?:further|additional|more)[^>]*>>|>> (?:more|extension|longer)\b",
    deadline=r"\b(?:by|until|before|(?:deadline|last day)[^.<]{0,30}"
    r"|(?:expire|end|fall|due|out)[sd]? on)"
    r" (?:\w+day,? )?<<",
    period_referred=r"\b(?:period|time(?: limit)?s?|deadline)\b[^.;@]{0,40}@",
    total=r"\b(?:total|in all|altogether|overall|combined|aggregate|makes?|making)\b"
    r"|\bextend\w*(?: \w+){0,3} to\b",
    result=r"\b(?:(?:that|this|which) (?:gives|makes|is|means)"
    r"|(?:comes?|works? out|amounts?) (?:to|at)"
    r"|therefore|thus|hence|i\.e|equivalent to|pro.rat|in (?:your|her|his|this) case)",
    rule=r"\b(?:must|shall|(?-i:may)|can|cannot|should|ha(?:s|ve|d) to|needs? to|requires?|allows?"
    r"|permits?|gives?|sets?|provides?|imposes?|prescribes?|lets?|carries|applies|confines|fixes"
    r"|(?:is|are) (?:kept|\w+ed) (?:for|within|every)|costs|attracts|incurs|triggers|limits|caps"
    r"|calls for|entitles?"
    r"|(?:is|are|was|were) (?:required|entitled|obliged|due|payable|liable)|deadline|threshold"
    r"|limit|get|gets|was to be|ha(?:s|ve|d)(?= (?:only |up to )?[\w-]+ "
    r"(?:hour|day|week|month|year)s?\b(?!['’]| of| service)))\b",
    consequence=r"\b(?:fine[sd]?|penalt\w+|imprison\w*|prison|jail|sanctions?|surcharge|interest"
    r"|deadline|threshold|limit|cap|statutory|legal|prescribed|notice period|fee is)\b",
    estimate=r"\b(?:about|roughly|approximately|around|some|nearly|almost|an estimated)",
    rejected=r"\b(?:not|rather than|instead of)(?: just| only| the)? <<",
    narrative=r"\b(?:was|were|did|had|took|ran|gave|came|began|became|ago|got|went|stood|wrote"
    r"|already|(?<!be )(?<!is )(?<!are )(?:made|paid|sent|kept|held|sold|told|spent|found|bought"
    r"|met|brought)|left|lost"
    r"|seeks?|claims|wants?|employs|earns?|holds|owns|owes|ha(?:s|ve) been|(?:company|client|you"
    r"|we|it|she|he)"
    r" ha(?:s|ve)|currently|so far|(?:he|she|you) (?:is|are)(?= \d)|here|our|your"
    r"|(?<!be )(?<!is )(?<!are )[a-z]{3,}(?<!e)ed"
    r"(?! (?:by|to|at|in)\b))\b",
    own_matter=r"\b(?:recommend|suggest|advis[ea]|aim|propos|please|target|internal|in practice"
    r"|to be safe|ideally|clause \d|draft\b|diari[sz]e|let['’]s|budget|(?:we"
    r"|I)(?: would)? (?:expect|estimate)|(?:the|your|our|their|its|her|his) (?:\w+ )?(?:contract"
    r"|lease|policy"
    r"|handbook|agreement|plan|sla|msa)\b(?=['’]s| (?:says|provides|requires|gives|sets|allows"
    r"|states|is|runs|has)))",
)

_OWN_DOCUMENT = (
    r"(?:memo(?:randum)?|advice|note|opinion|letter|report|brief|paper|agreement|contract|lease"
    r"|policy|handbook|deed|terms|msa|sla|nda|claim|defence|complaint|statement|affidavit"
    r"|notice|form|draft|template|by-?laws|articles|manual|application|submissions?|tender)"
)

CLAIMS = ClaimCues(
    signal=r"\b(?:see|also|cf|e\.g|and|sources?|per|from|under|authorit(?:y|ies)|citations?"
    r"|emphasis|added|legal|statutory|basis|ref(?:erences?)?|relevant|governing|applicable"
    r"|provisions?|law|generally|the|pursuant to)\b",
    refers_back=r"(?:\w+,\s)?(?:it|(?:(?:under|in) )?(?:this|that|the(?: same)?) (?:\w+ )?"
    r"(?:provision|article|section|subsection|paragraph|rule|text|wording|deadline|limit|period"
    r"|words)|(?:its|the) (?:exact )?wording)\b",
    restatement=r"\b(?:in other words|(?:this|that|which) means|put (?:simply|another way)"
    r"|in (?:plain \w+|short|effect)|meaning that)\b",
    inference=r"(?:^\W*|[,;] (?:and )?)so\b(?! (?:long|far) as)"
    r"|\b(?:therefore|accordingly|consequently|it follows)\b",
    sequel=r"^\W*(?:in practice|in effect|as a result|that leaves|this leaves)\b|\b(?:thus"
    r"|hence)\b",
    reservation=r"\b(?:but|although|though|however|nevertheless|nonetheless|even so)\b",
    conjunction="and|but|while|whereas|whilst|or",
    before_citation=r"(?:(?:under|by|in|per)\s?)?(?:the )?",
    citation_joiner=r"and|or|see also|cf\.",
    each=r"\b(?:each|both|all|alike)\b",
    before_pinpoint=(" at ", "para "),
    publication=r"of the European Parliament and of the Council(?: of \d\d? \w+ \d{4})?"
    r"(?: on [^()\n]{10,240}(?=\())?|(?:\[\d{4}\] )?OJ [LC] ?\d+(?:/\d+)?(?:, [\d.]{8,10})?"
    r"(?:, pp?\. ?[\d–-]+)?|\bR?\.?S\.?[A-Z]\.?,? \d{4},? c\.? ?[\w.-]*\w|\bPub\. ?L\. [\w. –-]*\d",
    unread=r" (?:note\b(?! that)|app(?:\.|endix))|(?<=\d) (?:bis|ter|quater)\b(?! (?:zu|auf|\d))",
    own_document=rf"@.{{0,12}}\b(?:of|in|to) (?:this|the|our|your|their|its|his|her|my) "
    rf"(?:[\w’'-]+ ){{0,3}}{_OWN_DOCUMENT}\b(?! (?:act|code|of the court))"
    r"|@[^\s]* (?:above|below)\b"
    r"|\b(?:agreement|contract|lease|policy|handbook|deed|terms|msa|sla|nda|by-?laws),? @",
    place_of_law=r"(?:^|[,;:.] )(?:in|for|under) (?:the )?@(?: law)?,|\b@(?:['’]s)? (?:\w+ )?law\b"
    r"|\blaws? of (?:the )?@|@(?:['’]s)? (?-i:[A-Z]{3,})\b|@['’]s (?-i:[A-Z])",
    roles=_ROLES,
    facts_heading=r"facts?|background|questions?(?: presented| asked)?|instructions|chronology"
    r"|timeline|what happened|situation|scenario",
    facts_heading_prefix="(?:the|relevant|key|material|your|(?:statement|summary) of(?: the)?"
    "|factual|background(?: and)?|facts and) ",
    analysis_heading="analysis|advice|answer|short answer|law|discussion|conclusion"
    "|assessment|opinion|view",
    generic_words="shall must may can not no any have has been which who from under yes you your "
    "we our article section paragraph law act within than up more less least most so its his her "
    "them he she do does did had were would could should also only all each about after before "
    "see issue quoted below above",
)
