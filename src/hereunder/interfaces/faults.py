"""A fault of the program's own, in a server that must go on and must not log questions."""

import logging
import traceback


def logged(fault: BaseException) -> str:
    """Logs its type and place, but not its message, which may quote the question."""
    where = "".join(traceback.format_tb(fault.__traceback__))
    logging.getLogger(__name__).error("%s in a request:\n%s", type(fault).__name__, where)
    return "The server met a fault of its own. Its log says where."
