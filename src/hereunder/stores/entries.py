"""What every store puts in its word index for a provision or a case."""

from hereunder.text.tokens import spaced_terms
from hereunder.types.cases import Case
from hereunder.types.law import Provision


def provision_terms(title: str, provision: Provision) -> str:
    return spaced_terms(f"{title} {provision.heading} {provision.lead_in} {provision.text}")


def case_terms(case: Case) -> str:
    return spaced_terms(case.whole)
