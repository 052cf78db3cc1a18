"""The command that brings newer texts."""

from typing import Annotated

from cyclopts import Parameter

from hereunder.interfaces.cli.options import COMMON, ENCODER, Common, Encoder
from hereunder.interfaces.cli.output import print_json, warn


def update(
    laws: Annotated[tuple[str, ...], Parameter(name="LAW", show_default=False)] = (),
    /,
    *,
    common: Common = COMMON,
    encoder: Encoder = ENCODER,
) -> None:
    """Bring newer texts of the laws that came by id or URL, and list the cases made stale.

    Args:
        laws: Titles, short names or official ids. With none, every such law.
    """
    with common.open(encoder) as library:
        report = library.update(*laws)
    if common.json:
        print_json(report)
    else:
        from hereunder.interfaces.cli.views.updates import show_update

        show_update(report)
    warn(report.warnings)
