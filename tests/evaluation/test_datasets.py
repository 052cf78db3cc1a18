import json

import pytest

from hereunder.errors import InputError
from hereunder.evaluation.datasets import load_dataset, sample


def write(path, *rows):
    path.parent.mkdir(exist_ok=True)
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return path


@pytest.fixture
def koblex(tmp_path):
    held = {"hierarchy": "임대법 1조", "content": "보증금은 돌려준다."}
    lacking = {"hierarchy": "임대법 2조", "content": "수리한다.", "id": None}
    write(tmp_path / "statutes.jsonl", held | {"id": "k0"})
    row = {"id": "a", "question": "보증금은?", "background": "이사했다.", "answer": "돌려준다."}
    return write(tmp_path / "dev.jsonl", row | {"contexts": [held, lacking], "n_hops": 2})


@pytest.fixture
def beir(tmp_path):
    write(tmp_path / "corpus.jsonl", {"_id": "d1", "title": "", "text": "Rent."})
    write(
        tmp_path / "queries.jsonl",
        *({"_id": f"q{n}", "text": f"Question {n}?"} for n in range(4)),
        {"_id": "tax", "text": "Tax?", "unanswerable": True},
    )
    (tmp_path / "qrels").mkdir()
    header = "query-id\tcorpus-id\tscore\n"
    (tmp_path / "qrels/dev.tsv").write_text(header + "q0\td1\t2\nq0\td2\t0\nq1\td1\t1\n")
    (tmp_path / "qrels/hard.tsv").write_text(header + "q1\td3\t1\nq2\td1\t1\n")
    return tmp_path


def test_koblex_keeps_gold_that_the_corpus_lacks(koblex):
    dataset = load_dataset(koblex.parent)
    (example,) = dataset.examples
    assert dataset.corpus.name == "statutes.jsonl"
    assert list(example.gold) == ["k0", "임대법 2조수리한다."]
    assert (example.question.facts, example.hops) == ("이사했다.", 2)


def test_questions_without_gold_are_joined_by_id(koblex, tmp_path):
    row = {
        "id": "a",
        "question": "보증금?",
        "issues": [{"question": "반환", "queries": ["보증금"]}],
    }
    beside = load_dataset(write(tmp_path / "planned.jsonl", row))
    named = load_dataset(write(tmp_path / "elsewhere/planned.jsonl", row), gold=koblex)
    assert beside.examples == named.examples
    assert beside.examples[0].question.issues[0].queries == ("보증금",)
    assert "k0" in beside.examples[0].gold
    with pytest.raises(InputError, match=r"line 1: .* has no question with the id 'b'"):
        load_dataset(write(tmp_path / "planned.jsonl", row | {"id": "b"}))


def test_beir_splits_are_pooled_or_chosen(beir):
    def gold(*arguments):
        return {example.id: example.gold for example in load_dataset(*arguments).questions}

    assert gold(beir) == {"q0": {"d1": 2}, "q1": {"d1": 1, "d3": 1}, "q2": {"d1": 1}, "tax": {}}
    assert gold(beir, "dev") == gold(beir / "qrels/dev.tsv") == {"q0": {"d1": 2}, "q1": {"d1": 1}}
    assert list(gold(beir, "dev, hard")) == ["q0", "q1", "q2"]
    with pytest.raises(InputError, match="It has dev, hard"):
        load_dataset(beir, "test")


@pytest.mark.parametrize(
    "text",
    [
        'question,expected\nRent?,"s 1; s 2"\nTax?,none\n',
        'Our tests\n\nQuestion;Expected citations\r\nRent?;"s 1\ns 2"\r\n;\r\nTax?;None\r\n',
        "QUERY\tCitations\nRent?\ts 1 | s 2\nTax?\tnot covered\n",
        '{"question": "Rent?", "expected": ["s 1", "s 2"]}\n{"question": "Tax?", "expected": []}',
    ],
)
def test_own_questions_as_people_save_them(tmp_path, text):
    (tmp_path / "mine.txt").write_text(text)
    dataset = load_dataset(tmp_path / "mine.txt")
    assert [(e.question.question, list(e.gold)) for e in dataset.examples] == [
        ("Rent?", ["s 1", "s 2"])
    ]
    assert [e.question.question for e in dataset.unanswerable] == ["Tax?"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("question,expected\nRent?,s 1\nTax?,\n", "line 3: expected is empty"),
        ("question,expected\nRent?,s 1\n,s 2\n", "line 3: `question` is missing"),
        ("id,question,expected\n7,Rent?,s 1\n7,Tax?,s 2\n", "line 3: the id '7' is also on line 2"),
        ("question,notes\nRent?,s 1\n", "no column of expected citations"),
        ("question,expected\n", "holds no questions"),
        ('{"question": "Rent?", "contexts": "s 1"}', "line 1: contexts must list"),
    ],
)
def test_a_bad_file_is_refused_with_its_line(tmp_path, text, message):
    (tmp_path / "mine.csv").write_text(text)
    with pytest.raises(InputError, match=message):
        load_dataset(tmp_path / "mine.csv")


def test_a_sample_is_seeded_and_grows_by_adding(tmp_path):
    rows = ({"question": f"Question {n}?", "parents": ["a", "b"]} for n in range(40))
    dataset = load_dataset(write(tmp_path / "pairs.jsonl", *rows))

    def ids(limit, seed):
        return {example.id for example in sample(dataset, limit, seed).examples}

    assert len(ids(5, 0)) == 5
    assert ids(5, 0) < ids(10, 0)
    assert ids(5, 0) != ids(5, 1)
