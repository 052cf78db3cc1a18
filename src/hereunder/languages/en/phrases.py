"""The fixed wording of answers and memos in English."""

PHRASES = {
    "quotation_notice": "This answer quotes the law's own words and draws no conclusion from them.",
    "not_covered": "The search found no provision that answers this.",
    "possible": "Not sure which provision governs, if any. These are candidates, the likeliest "
    "first. Read them and judge.",
    "possible_draft": "Not sure which provision governs, if any. What is drafted on this issue "
    "rests on the first of the candidates listed at the end. Read them before you rely on it.",
    "candidate": "Candidate",
    "if_first": "If the first candidate governs",
    "key_phrase": "Key words",
    "absent_law": "The question names {names}, and the library holds nothing of that name.",
    "failed": "This issue could not be answered because of an error.",
    "own_words": "A drafted sentence failed the check, so the provision's own words stand in its "
    "place.",
    "listed_in": "Listed in {citation}.",
    "calculated": "(calculated)",
    "no_similar_cases": "The library holds no similar case.",
    "from_model_alone": "This answer comes from the model alone and is not based on the library.",
    "short_answer": "Short answer (the model's reasoning)",
    "rule": "Rule",
    "application": "Application (the model's reasoning)",
    "gaps": "Missing (in the model's view)",
    "reasoning_withheld": "Some of the model's reasoning is left out, because it failed the check "
    "against the law and the facts.",
    "untrusted_model": "The model did not pass the test of reading law, so the provisions were "
    "chosen without it and it draws no conclusion.",
    "text_undated": "The date of the library's text of {title} is unknown, so it may not be the "
    "text in force on {as_of}.",
    "text_as_enacted": "The library's text of {title} is as first enacted, with no later "
    "amendment worked in.",
    "text_current_to": "The library's text of {title} is current only to {day}, so it lacks any "
    "amendment made since.",
    "text_old": "The library's text of {title} dates from {day}, and may lack later amendments.",
    "unapplied": "The publisher lists amendments by {acts} that are not yet applied to the "
    "library's text of {citation}.",
    "unapplied_from": "The first takes effect on {day}.",
    "exception": "Exception",
    "definition": "Definition",
    "reference": "Cross-reference",
    "penalty": "Penalty",
    "recital": "Recital (explains, does not bind)",
    "near_misses": "Near misses (not authority)",
    "memo": "Memorandum",
    "as_of": "The law as of {day}",
    "question": "Question",
    "facts": "Facts",
    "answer": "Answer",
    "issues_and_law": "Issues and law",
    "from_cases": "The answer rests on earlier cases, not on a provision.",
    "similar_cases": "Similar cases",
    "warnings": "Warnings",
    "versions": "Versions used",
    "version_of": "the text in force from {day}",
    "undated": "date unknown",
    "production": "How this was produced",
    "method": "Method",
    "model": "Language model",
    "no_model": "none",
    "citations": "Citations in the answer",
    "tally": "{verified} of {total} verified",
    "what_verified_means": "Verified means that the source is in the library, is in force, and "
    "holds the quoted words and figures. It does not mean that the legal conclusion is right.",
    "stale": "Stale: ",
    "stale_amended": "{citation} has since been amended.",
    "stale_repealed": "{citation} has since been repealed.",
    "stale_removed": "{citation} is no longer in the library's law.",
}
