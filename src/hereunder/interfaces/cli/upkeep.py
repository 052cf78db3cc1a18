"""Commands that check a library and back it up."""

import signal
from typing import Annotated

from cyclopts import Parameter

from hereunder.interfaces.cli.options import COMMON, ENCODER, Common, Encoder
from hereunder.interfaces.cli.output import FAILED, inert, print_json, warn


def check(
    *,
    dry_run: Annotated[bool, Parameter(show_default=False)] = False,
    common: Common = COMMON,
    encoder: Encoder = ENCODER,
) -> int:
    """Check the library, rebuild a damaged index, and make any missing vectors.

    Args:
        dry_run: Report the faults, and repair nothing.
    """
    with common.open(encoder) as library:
        report = library.check(repair=not dry_run)
    if common.json:
        print_json(report)
    else:
        lines = [
            f"Laws: {report.documents:,}. Provisions: {report.provisions:,}. "
            f"Cases: {report.cases:,}.",
            *(f"Vectors from {name}: {count:,}." for name, count in report.vectors.items()),
            *(f"Repaired: {fault}" for fault in report.repaired),
            *([f"Fault: {fault}" for fault in report.faults] or ["The library is sound."]),
        ]
        print(inert("\n".join(lines)))
    warn(report.warnings)
    return FAILED if report.faults else 0


def backup(to: Annotated[str, Parameter(name="FOLDER")], /, *, common: Common = COMMON) -> None:
    """Make a consistent copy of the library, even while it is in use.

    Args:
        to: A new or empty folder. To restore, name it with --library, or move it into place.
    """
    # Told to stop, it removes what it has written, as after Ctrl-C.
    earlier = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with common.open() as library:
            report = library.backup(to)
    finally:
        signal.signal(signal.SIGTERM, earlier)
    if common.json:
        print_json(report)
    else:
        print(
            inert(f"Backed up to {report.to}. Laws: {report.documents:,}. Cases: {report.cases:,}.")
        )
