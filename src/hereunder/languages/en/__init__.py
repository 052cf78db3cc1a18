"""English."""

from hereunder.languages.base import Language

ENGLISH = Language(
    code="en",
    common_words="the of and to is shall must what can how does which with that",
    stemmer="english",
    # Negations and modal verbs carry legal meaning, so they are not here.
    stop_words="a an and are as at be but by for if in into is it of on or such that the their "
    "then there these they this to was with",
)
