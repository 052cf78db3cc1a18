"""The features that each stage weighs. They were chosen by forward selection on unseen acts."""

FIRST = (
    *(
        "generated_query: cosine gap",
        "generated_query: section's cosine gap",
        "context: cosine gap",
    ),
    *("generated_query: covered", "generated_query: pairs covered", "generated_query: section"),
    *("generated_query: share of title", "generated_query: share of text", "all, if echoed"),
    *("context: section", "issue: all", "issue: share of heading", "issue: telling terms"),
    *("length", "place in section", "kind not stated", "defines the term", "size of act"),
    *("period not asked", "amount not asked"),
    *("cases: act, share", "cases: section, votes", "cases: section, wide votes, if alike"),
    *("cases: beside, votes", "cases: act, echo", "cases: own words", "cases: their words"),
    *("generated_query: all", "context: covered", "issue: covered", "issue: cosine gap"),
)
SECOND = (
    *(
        "first stage",
        "issue's own match, if specific",
        "generated_query: match gap",
        "context: match gap",
        "issue: match gap",
    ),
    *(f"{role}: match, second reading" for role in ("issue", "context", "generated_query")),
    *("generated_query: vector match, second reading", "generated_query: vector match gap"),
    *("generated_query: text matched gap", "generated_query: covered", "generated_query: pairs"),
    *("generated_query: section", "referred to", "refers to", "penalty for a likely rule"),
    *("guess for section, other issues", "guess nearby", "guess nearby, other issues"),
    *("kind not stated", "defines the term", "penalty not asked", "size of act"),
    *("cases: act, votes", "cases: section, votes, if alike", "cases: their words"),
)
