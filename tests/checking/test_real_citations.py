import json

from hereunder import Library

LAW = "kr_labor_standards_act_2024-10-22.md"


def test_no_false_passage_is_verified_and_no_true_one_is_flagged(shared):
    lines = (shared / "memos" / "passages.jsonl").read_text(encoding="utf-8").splitlines()
    rows = [row for row in map(json.loads, lines) if row["file"] == LAW]
    with Library.temporary(encoder="none") as library:
        library.add(shared / "files" / LAW)
        found = [{c.status for c in library.verify_text(row["text"]).citations} for row in rows]
    assert len(rows) > 10
    for row, statuses in zip(rows, found, strict=True):
        if row["label"] == "false":
            assert "verified" not in statuses, row["id"]
        else:
            assert statuses == {"exists" if row["kind"] == "paraphrase" else "verified"}, row["id"]
