"""The command that copies a library."""

from typing import Annotated

from cyclopts import Parameter

from hereunder.errors import InputError
from hereunder.interfaces.cli.options import Common
from hereunder.interfaces.cli.output import inert, print_json

Flag = Annotated[bool, Parameter(show_default=False)]


def copy(
    source: Annotated[str, Parameter(name="FROM")],
    to: str,
    /,
    *,
    replace: Flag = False,
    json: Flag = False,
) -> None:
    """Copy a library to a folder or a cluster, with its cases, vectors and settings.

    Args:
        source: The library: a folder, or opensearch+https://HOST:PORT/NAME.
        to: Where the copy goes. A copy that was stopped is finished by running it again.
        replace: Overwrite a library there, deleting whatever FROM lacks.
        json: Print JSON alone.
    """
    if not source or not to:
        raise InputError("Name both the library and the place for its copy.")
    with Common(library=source).open() as library:
        report = library.copy(to, replace=replace)
    if json:
        print_json(report)
        return
    outcome = "Already there" if report.unchanged else "Copied"
    held = f"laws {report.documents:,}, cases {report.cases:,}, vectors {report.vectors:,}"
    print(inert(f"{outcome}: {report.to} holds {held}."))
