import pytest

from hereunder import Library

SECRET = "zanzibar"
FIELDS = ("question", "answer", "facts", "support", "matter", "tags", "author", "fee")


def files_with(library, word):
    files = (file for file in library.path.rglob("*") if file.is_file())
    return [file.name for file in files if word.encode() in file.read_bytes().lower()]


def reply(request):
    if "issues" in request.schema["properties"]:
        return {"issues": [{"question": SECRET, "rule": SECRET}]}
    return {"sentences": [{"source": "S1", "text": SECRET}], "text": SECRET, "choices": [1]}


@pytest.mark.parametrize("how", ["delete", "edit", "import"])
def test_the_text_is_then_in_no_file_of_the_library(library, act, jsonl, model_server, how):
    secret = {"id": "s", **dict.fromkeys(FIELDS, f"Kite flown high: Zanzibar Act 1999 {SECRET}")}
    library.add(act())
    library.cases.add(jsonl(*[{}] * 50, secret, *[{}] * 50))
    library.cases.edit("s", url="a second copy of the row")
    model_server.script(reply)
    with Library(library.path, encoder="none", **model_server.settings) as other:
        other.ask(f"How high may a kite be flown in {SECRET}?")
        assert SECRET in model_server.requests[-1].prompt and other.cases.search(SECRET).hits
        assert "library.sqlite" in files_with(library, SECRET)
        assert "replies.sqlite" not in files_with(library, SECRET)
        if how == "delete":
            library.cases.remove("s")
        elif how == "edit":
            library.cases.edit("s", **dict.fromkeys(FIELDS[:-1], "plain"), extra={})
        else:
            library.cases.add(jsonl({"id": "s"}), overwrite=True)
        assert files_with(library, SECRET) == []
        assert not other.cases.search(SECRET).hits
