"""The quick way to make terms agrees with the plain one."""

from hypothesis import given, settings
from hypothesis import strategies as st

from hereunder.text.term_codes import code_of, term_codes
from hereunder.text.tokens import terms

# Each of these changes, joins or parts what stands next to it.
TRICKY = [
    *"가각나法律かカｶﾞ・ㆍ㈜①½ſßİⅣ５5aAs_-.( \n\xad'’´=\uf900\u1100\u1161\u11a8\u3099\u0301\u0338",
    *["the", "running", "der", "Häuser", "'s", "कि", "ไม่", "\u0e3f", "\ud800", "\U00020000", "\0"],
]
TEXTS = st.lists(st.sampled_from(TRICKY), max_size=12).map("".join) | st.text(max_size=12)


@settings(max_examples=400)
@given(st.lists(TEXTS, max_size=4), st.sampled_from(["en", "de", "ko", "fr", "und"]))
def test_the_codes_are_those_of_the_terms(texts, language):
    codes, lengths = term_codes(texts, language)
    assert codes.tolist() == [code_of(term) for text in texts for term in terms(text, language)]
    assert lengths.tolist() == [len(terms(text, language)) for text in texts]


def test_different_terms_have_different_codes():
    different = ["가", "가가", "가나", "나가", "法", "a", "ab", "ba", "1", "가a", ""]
    assert len(set(map(code_of, different))) == len(different)
