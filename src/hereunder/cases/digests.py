"""Short digests, by which a case or a row is known to be as it was."""

from hashlib import blake2b

import orjson

from hereunder.types.cases import Case


def content_digest(case: Case) -> str:
    """Of all that a row says and that the library does not work out."""
    return digest(
        *(case.question, case.answer, case.facts, case.support, case.source, case.url),
        *(case.rests_on, case.date, case.author, case.matter, case.tags, case.status, case.extra),
    )


def digest(*values: object) -> str:
    return blake2b(orjson.dumps(values, option=orjson.OPT_SORT_KEYS), digest_size=10).hexdigest()
