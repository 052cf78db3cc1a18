"""What someone at a laptop needs: a browser that opens, and a setting that works as pasted."""

import asyncio
import json
import os
import subprocess
import sys
import time
from urllib.request import ProxyHandler, build_opener

import pytest
from mcp import ClientSession, StdioServerParameters, stdio_client


def test_the_printed_mcp_setting_works_from_another_folder_with_no_path(cli, averland, tmp_path):
    printed = subprocess.check_output([sys.executable, "-m", "hereunder", "mcp", "--print-config"])
    (elsewhere := tmp_path / "elsewhere").mkdir()
    environment = {"PATH": "", "PYTHONPATH": os.environ.get("PYTHONPATH", "")}
    setting = json.loads(printed)["mcpServers"]["hereunder"]

    async def laws():
        server = StdioServerParameters(**setting, cwd=elsewhere, env=environment)
        async with stdio_client(server, None) as streams, ClientSession(*streams) as session:
            await session.initialize()
            return (await session.call_tool("list_laws", {})).content[0].text

    assert "Residential Tenancies Act" in asyncio.run(laws())


@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
@pytest.mark.parametrize(
    ("at_terminal", "options", "opens"),
    [(True, [], True), (True, ["--no-browser"], False), (False, [], False)],
)
def test_serve_opens_the_browser_only_from_a_terminal(tmp_path, at_terminal, options, opens):
    browser, opened = tmp_path / "browser", tmp_path / "opened"
    browser.write_text(f'#!/bin/sh\necho "$1" > {opened}.partial && mv {opened}.partial {opened}\n')
    browser.chmod(0o700)
    ours, theirs = os.openpty() if at_terminal else os.pipe()
    command = [sys.executable, "-m", "hereunder", "serve", "--port", "0", *options]
    environment = os.environ | {"BROWSER": str(browser), "HEREUNDER_LIBRARY": str(tmp_path / "l")}
    with subprocess.Popen(command, stderr=theirs, env=environment) as server, open(ours) as said:
        os.close(theirs)
        try:
            link = next(line for line in said if line.startswith("Open ")).split()[1]
            assert b"<html" in build_opener(ProxyHandler({})).open(link).read()
            for _ in range(300 if opens else 3):
                if opened.exists():
                    break
                time.sleep(0.1)
        finally:
            server.terminate()
    assert (opened.read_text().strip() == link) if opens else not opened.exists()
