import pytest

from hereunder import Library, PlannedIssue, Question

HIGH = "How high may a kite be flown?"
RULE = "A kite must not be flown higher than 60 metres above the ground."


@pytest.fixture
def ask(library, act, model_server):
    """Gives the answer and the lines of the drafting prompt."""
    library.add(act())
    model_server.script(
        {"sentences": [{"source": "S1", "text": RULE}], "text": RULE, "choices": [1]}
    )

    def run(*issues, **options):
        question = Question(" ".join(issues), issues=tuple(map(PlannedIssue, issues)))
        with Library(library.path, encoder="none", **model_server.settings) as asking:
            answer = asking.ask(question, **options)
        prompts = [r.prompt for r in model_server.requests if "sentences" in r.schema["properties"]]
        return answer, prompts[-1].splitlines()

    return run


def test_the_statute_outranks_a_stale_case(library, jsonl, act, ask):
    library.cases.add(jsonl({"question": HIGH, "answer": RULE, "rests_on": "s 1(1) Kite Act"}))
    library.add(act(height=30))
    answer, lines = ask(HIGH, method="cbr")
    (line,) = (line for line in lines if "Earlier case" in line)
    assert "has since been amended" in line and "30 metres" in line
    assert "30 metres" in answer.text
    assert all(c.status != "verified" for c in answer.citations if c.case_id)
