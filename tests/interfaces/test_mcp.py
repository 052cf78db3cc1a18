"""The official client, talking to `hereunder mcp` over standard input and output."""

import asyncio
import json
import os
import subprocess
import sys

from mcp import Client, StdioServerParameters

from hereunder import Library
from hereunder.interfaces.mcp.server import make_server

COMMAND = ["-m", "hereunder", "mcp", "--encoder", "none"]
DEPOSIT = "Residential Tenancies Act 2019, s 5(1)"


def converse(server, calls):
    """The tools on offer, and the result of each call."""

    async def talk():
        async with Client(server) as client:
            tools = (await client.list_tools()).tools
            return tools, [await client.call_tool(name, arguments) for name, arguments in calls]

    return asyncio.run(talk())


def test_every_tool_runs_over_stdio(examples, tmp_path):
    with Library(encoder="none") as library:
        library.add(examples / "laws")
        library.cases.add(examples / "cases.jsonl")
    rule = "A landlord must return the deposit after the tenancy ends"
    issue = {"question": "When must a landlord repay a deposit?", "queries": [rule]}
    calls = [
        ("ask", {"id": "q1", "question": "When do I get it back?", "issues": [issue]}),
        ("search", {"query": rule, "k": 3}),
        ("show", {"citation": DEPOSIT, "as_of": "2025-01-01"}),
        ("similar_cases", {"query": "My landlord will not return my deposit"}),
        ("verify", {"text": f"{DEPOSIT} says “a deposit is never given back”."}),
        ("list_laws", {"title": "tenancies"}),
        ("show", {"citation": "s 99 Small Claims Act"}),
    ]
    server = StdioServerParameters(
        command=sys.executable, args=COMMAND, env=dict(os.environ), cwd=tmp_path
    )
    tools, (*results, missing) = converse(server, calls)
    assert {tool.name for tool in tools} == {name for name, _ in calls}
    assert all(tool.annotations.read_only_hint for tool in tools)
    assert all(json.loads(r.content[0].text) == r.structured_content for r in results)

    answer, found, shown, similar, checked, laws = (r.structured_content for r in results)
    assert {"text", "issues", "cases", "citations", "warnings", "usage"} <= set(answer)
    [resolved] = answer["issues"]
    assert (answer["id"], resolved["question"]) == ("q1", issue["question"])
    assert {"id", "citation", "text", "source_id"} <= set(resolved["provision"])
    assert resolved["provision"]["citation"] == shown["citation"] == DEPOSIT
    assert shown["text"] in [hit["provision"]["text"] for hit in found["hits"]]
    assert {"id", "question", "answer", "source_id"} <= set(similar["hits"][0]["case"])
    assert [citation["status"] for citation in checked["citations"]] == ["quote_mismatch"]
    assert [law["title"] for law in laws["documents"]] == ["Residential Tenancies Act 2019"]
    assert missing.is_error and "not in the library" in missing.content[0].text


def test_a_long_provision_is_cut_and_says_so(tmp_path):
    breeds = " ".join(f"A dog of breed {n} must be kept on a lead." for n in range(100))
    (tmp_path / "dogs.txt").write_text(f"Dog Act\n\n1. Leads\n{breeds}\n\n2. Fees\nNone is due.")
    with Library(encoder="none") as library:
        library.add(tmp_path / "dogs.txt")
        calls = [("search", {"query": "breed lead", "k": 1}), ("show", {"citation": "s 1"})]
        _, (found, shown) = converse(make_server(library), calls)
    provision = found.structured_content["hits"][0]["provision"]
    assert provision["cut"] and len(provision["text"]) < len(breeds)
    assert breeds in shown.structured_content["text"]


def test_the_words_that_matter_survive_the_cut(tmp_path):
    breeds = " ".join(f"A dog of breed {n} must be kept on a lead." for n in range(100))
    rule = "A greyhound must wear a muzzle at a racecourse."
    (tmp_path / "dogs.txt").write_text(f"Dog Act\n\n1. Care\n{breeds} {rule}\n\n2. Fees\nNone.")
    with Library(encoder="none") as library:
        library.add(tmp_path / "dogs.txt")
        issue = {"question": "Must a greyhound wear a muzzle?", "queries": None, "provision": "s 1"}
        _, [asked] = converse(
            make_server(library), [("ask", {"question": "?a", "issues": [issue]})]
        )
    [resolved] = asked.structured_content["issues"]
    assert rule in resolved["quotation"] and rule not in resolved["provision"]["text"]


def test_a_misspelt_argument_is_told_and_a_fault_logs_no_question(averland, monkeypatch, caplog):
    with Library(averland, encoder="none") as library:
        monkeypatch.setattr(library, "search", lambda query, **_: {}[query])
        calls = [
            ("show", {"citation": DEPOSIT, "date": "2001-01-01"}),
            ("ask", {"question": "Rent?", "id": 2**70}),
            ("search", {"query": "A private matter"}),
        ]
        _, (shown, huge, fault) = converse(make_server(library), calls)
    assert shown.structured_content["warnings"][-1] == "Ignored: date."
    assert json.loads(shown.content[0].text) == shown.structured_content
    assert huge.is_error and "less than" in huge.content[0].text
    assert fault.is_error and "KeyError" in caplog.text and "private" not in caplog.text


def test_a_missing_library_is_explained_by_protocol_alone_and_not_created(tmp_path):
    client = {"name": "test", "version": "1"}
    hello = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": client}
    call = {"name": "ask", "arguments": {"question": "A private matter?"}}
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, *COMMAND], text=True, **pipes) as process:

        def send(method, **rest):
            message = {"jsonrpc": "2.0", "method": method, **rest}
            print(json.dumps(message), file=process.stdin, flush=True)
            return json.loads(process.stdout.readline())["result"] if rest else None

        assert "verify" in send("initialize", id=1, params=hello)["instructions"]
        send("notifications/initialized")
        result = send("tools/call", id=2, params=call)
        assert process.communicate(timeout=20) == ("", "")
    assert result["isError"] and "no library" in result["content"][0]["text"]
    assert process.returncode == 0 and not (tmp_path / ".hereunder").exists()


def test_an_assistant_reads_a_shortlist_and_chooses_several_or_none(averland):
    pets = "Residential Tenancies Act 2019, s 10"
    issue = {"question": "When must a landlord repay a deposit?", "queries": [pets]}
    decided = [
        issue | {"provision": DEPOSIT, "further": [f"{pets}(1)"]},
        {"question": "Is interest due on a deposit?", "not_covered": True},
    ]
    calls = [("ask", {"question": "Well?", "issues": issues}) for issues in ([issue], decided)]
    with Library(averland, encoder="none") as library:
        _, results = converse(make_server(library), calls)
    (listed,), (several, none) = (result.structured_content["issues"] for result in results)
    words = {c["provision"]["citation"]: c["quotation"] for c in listed["candidates"]}
    assert "14 days" in words[DEPOSIT] and f"{pets}(2)" in words
    assert [provision["citation"] for provision in several["further"]] == [f"{pets}(1)"]
    assert (none["status"], none["provision"]) == ("not_covered", None)
