"""What a model's reading may and may not change."""

import pytest

from hereunder.checking.verify import verify_text
from hereunder.protocols import Reply

TEXT = "The owner is shut out of the office (HSA s 2(5)). Lights must be shown (HSA s 3(1))."


class Scripted:
    name = "scripted"

    def __init__(self, verdict, passage_words, law_words):
        self.row = {"passage_words": passage_words, "law_words": law_words, "reason": "It is not."}
        self.verdict, self.prompts = verdict, []

    def fits(self, prompt):
        return True

    def complete(self, prompt):
        self.prompts.append(prompt)
        rows = [
            {**self.row, "number": 1, "verdict": self.verdict},
            {**self.row, "number": 2, "verdict": "supported"},
        ]
        return Reply({"claims": rows}, 0, 0)


@pytest.mark.parametrize(
    ("reply", "status", "is_warned"),
    [
        (("contradicted", "shut out", "right to inspect"), "doubtful", False),
        (("contradicted", "shut out", "may always come in"), "exists", True),
        (("not_there", "locked up", "right to inspect"), "exists", True),
        (("supported", "", ""), "exists", False),
    ],
)
def test_a_doubt_needs_real_words_and_nothing_turns_green(harbour, reply, status, is_warned):
    model = Scripted(*reply)
    result = verify_text(TEXT, harbour._resources.snapshot().catalog(), model=model)
    assert [citation.status for citation in result.citations] == [status, "exists"]
    assert any("no usable reading" in warning for warning in result.warnings) == is_warned
    assert len(model.prompts) == 1
