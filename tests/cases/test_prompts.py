import pytest

from hereunder import Library, PlannedIssue, Question

HIGH, NIGHT = "How high may a kite be flown?", "Must a kite flown at night carry a light?"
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


def test_cases_are_grouped_by_issue_without_near_duplicates(library, jsonl, ask):
    library.cases.add(
        jsonl(
            {"question": HIGH, "answer": "No higher than the limit, we said."},
            {"question": HIGH, "answer": "No higher than the limit, we said again."},
            {"question": HIGH, "answer": "Measure from the beach where you stand."},
            {"question": NIGHT, "answer": "Yes, a red lamp."},
        )
    )
    _, lines = ask(HIGH, NIGHT)
    cases = "\n".join(line for line in lines if "Earlier case" in line)
    on_height, on_night = cases.split("Earlier cases on the issue: ")[1:]
    assert on_height.startswith(HIGH) and "beach" in on_height and "red lamp" in on_night
    assert cases.count("we said") == 1


def test_cases_stay_inside_their_budget(library, jsonl, ask):
    long = " ".join(f"word{n}" for n in range(1000))
    rows = [{"answer": long}, {"answer": "Stay low.", "support": long}]
    library.cases.add(jsonl(*({"question": HIGH, **row} for row in rows)))
    prompt = "\n".join(ask(HIGH)[1])
    assert "Stay low." in prompt and "word999" not in prompt


@pytest.mark.parametrize("method", ["auto", "cbr"])
def test_the_statute_outranks_a_stale_case(library, jsonl, act, ask, method):
    library.cases.add(jsonl({"question": HIGH, "answer": RULE, "rests_on": "s 1(1) Kite Act"}))
    library.add(act(height=30))
    answer, lines = ask(HIGH, method=method)
    (line,) = (line for line in lines if "Earlier case" in line)
    assert "has since been amended" in line and "30 metres" in line
    assert "30 metres" in answer.text
    assert all(c.status != "verified" for c in answer.citations if c.case_id)
