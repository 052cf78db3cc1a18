"""The command that checks a text. Its view is imported late, so JSON never loads rich."""

from pathlib import Path

from hereunder.interfaces.cli.options import COMMON, MODELS, AsOf, Common, Models, day
from hereunder.interfaces.cli.output import FAILED, print_json, tell, warn


def verify(
    file: Path,
    /,
    *,
    output: Path | None = None,
    as_of: AsOf = None,
    models: Models = MODELS,
    common: Common = COMMON,
) -> int:
    """Check the citations, quotations and figures in any text.

    Args:
        file: Plain text, Markdown, HTML, DOCX or PDF.
        output: For a DOCX, where to write a copy with a Word comment at each finding.
    """
    with common.open(models) as library:
        verification = library.verify(file, as_of=day(as_of), output=output)
    if common.json:
        print_json(verification)
    else:
        from hereunder.interfaces.cli.views.citations import show_verification

        show_verification(verification)
    warn(verification.warnings)
    if output:
        tell(f"Wrote {output}.")
    is_sound = all(cited.status in ("verified", "exists") for cited in verification.citations)
    return 0 if is_sound else FAILED
