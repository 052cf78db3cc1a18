import csv
import json

import pytest

from hereunder import Library

KITE_ACT = """# Kite Act 2020

## 1 Height
(1) A kite must not be flown higher than {height} metres above the ground.

(2) A kite must not be flown within five kilometres of an airfield.

## 2 Lights
{lights}

## 3 Strings
(1) A string must not be made of:
(a) {metal}; or
(b) glass fibre.

(2) A broken string must be collected by its owner on the same day, and must be taken away from the
place where it fell.
"""
LIGHTS = "A kite flown at night must carry a red light that can be seen from the ground below it."


@pytest.fixture
def library(tmp_path):
    with Library(tmp_path / "library", encoder="none") as library:
        yield library


@pytest.fixture
def act(tmp_path):
    def write(name="kites.md", height=60, lights=LIGHTS, metal="steel wire", change=str):
        text = KITE_ACT.format(height=height, lights=lights, metal=metal)
        (tmp_path / name).write_text(change(text), "utf-8")
        return tmp_path / name

    return write


@pytest.fixture
def jsonl(tmp_path):
    """A file of these rows, each with a question and an answer unless it has its own."""

    def write(*rows, name="cases.jsonl"):
        full = (
            {"question": f"May I fly kite number {n}?", "answer": f"Answer {n}.", **row}
            for n, row in enumerate(rows)
        )
        (tmp_path / name).write_text("\n".join(map(json.dumps, full)))
        return tmp_path / name

    return write


@pytest.fixture
def table(tmp_path):
    def write(*rows, name="cases.csv", separator=","):
        with open(tmp_path / name, "w", encoding="utf-8", newline="") as file:
            csv.writer(file, delimiter=separator).writerows(rows)
        return tmp_path / name

    return write
