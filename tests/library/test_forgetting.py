"""A process that has answered a question does not keep it."""

import subprocess
import sys

PROGRAM = """
import gc, time
from hereunder import Library, caches
from hereunder.types.law import Upload

def holders(parts):
    def holds(value):
        return any(
            "".join(parts) in each.lower() if isinstance(each, str)
            else type(each) in (tuple, dict) and not gc.is_tracked(each) and holds(each)
            for each in gc.get_referents(value)
        )
    gc.collect()
    return [type(value).__name__ for value in gc.get_objects() if holds(value)]

caches.SECONDS, name = 0.1, ("zanzi", "barco")
with Library.temporary(encoder="none") as library:
    text = b"Harbour Act\\n\\n1. Mooring\\nA barge may moor.\\n\\n2. Dues\\nPay."
    library.add(Upload("a.txt", text))
    library.cases.retain("May a barge moor?", "Yes.")
    answer = library.ask(f"May the barge of {''.join(name).title()} moor?")
    assert answer.cases and holders(name)
    del answer
    for _ in range(50):
        time.sleep(0.1)
        if not (left := holders(name)):
            break
    assert not left, left
"""


def test_no_cache_keeps_a_word_of_the_question():
    subprocess.run([sys.executable, "-c", PROGRAM], check=True)
