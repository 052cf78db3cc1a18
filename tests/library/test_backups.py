import os
import signal
import subprocess
import sys

import pytest
from laws import act

from hereunder import Library

STOPS_HALFWAY = """
import sys
from hereunder.interfaces.cli import main
from hereunder.stores.embedded.store import EmbeddedStore

def wait(*_, **__):
    print("copied", flush=True)
    sys.stdin.read()

EmbeddedStore.inspect = wait
main(sys.argv[1:])
"""


@pytest.mark.skipif(os.name != "posix", reason="Windows has no such signals")
@pytest.mark.parametrize(("name", "is_there"), [("SIGTERM", False), ("SIGKILL", True)])
def test_a_killed_backup_leaves_no_copy_behind(library, tmp_path, name, is_there):
    library.add(act("Harbour Act", "A barge may moor."))
    (target := tmp_path / "backups" / "monday").parent.mkdir()
    if is_there:
        target.mkdir()
    command = [sys.executable, "-c", STOPS_HALFWAY, "backup", target, "--library", library.path]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as backing_up:
        assert backing_up.stdout.readline() == b"copied\n"
        library.backup(target.with_name("meanwhile"))
        assert list(tmp_path.rglob(".*.partial/library/library.sqlite"))
        backing_up.send_signal(getattr(signal, name))
        backing_up.wait()
    assert name == "SIGKILL" or not list(tmp_path.rglob(".*.partial"))
    library.backup(target)
    assert not list(tmp_path.rglob(".*.partial"))
    with Library(target, encoder="none") as restored:
        assert restored.list() == library.list()
