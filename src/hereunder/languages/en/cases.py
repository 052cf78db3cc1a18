"""English headers and status words in a table of cases."""

from hereunder.languages.cases import CaseColumns

CASE_COLUMNS = CaseColumns(
    headers={
        "id": "id case_id case_no case_number no nr number # ref",
        "question": "question questions query legal_question client_question question_text issue "
        "legal_issue enquiry inquiry q",
        "answer": "answer answers response advice our_advice advice_given legal_advice "
        "answer_text reply opinion a",
        "facts": "facts background",
        "support": "support source.text support_text supporting_text context snippet passage "
        "excerpt evidence reasoning",
        "rests_on": "rests_on provisions provision provision_ids legal_basis basis citations "
        "authorities authority statutes statute articles law",
        "date": "date advice_date date_of_advice date_advised date_answered answered_on dated "
        "created created_at",
        "author": "author lawyer adviser advisor attorney fee_earner answered_by",
        "matter": "matter matter_no matter_number matter_id matter_ref matter_name client_matter "
        "file_no",
        "tags": "tags tag keywords labels topics topic category categories practice_area",
        "source": "source.citation source.title source citation",
        "url": "url source.url link",
        "entities": "entities",
        "status": "approval approved approval_status",
        "confirmed": "confirmed_on",
    },
    status_words="status advice_status case_status review_status current_status validity",
    vague_status_words="state stage",
    approved=r"(?:approved|signed[ -]off)(?: (?:by|on) .+| [\d./-]+)?|y(?:es)?|true|ok"
    "|final(?:i[sz]ed)?|closed|completed?|done|answered|sent|issued"
    "|published|current|valid|good law",
    not_for_use=r"^draft$|\b(?:(?:in|as|still|only) (?:a )?draft|draft (?:only|advice|answer)|not?"
    r"|supersed|replaced|obsolete|overrul|overturn|revers|withdr[ae]w|retract|revok|repeal|expired"
    r"|out.?of.?date|outdated|wrong|incorrect|invalid|unapproved|review|check|updat|pending|reject"
    r"|rescind|cancel|void|abandon|declin|disapprov|refus|suspend|laps|stale|doubt|unsafe|bad law"
    r"|on hold|never|don.?t|unverified|unconfirmed|conditional|tbc"
    r"|await|subject to|provisional)(?:\b|(?<!no)(?<!not))",
    no_date_words="n/a na",
)
