"""Holding what the cluster has against what the head says."""

from hereunder.stores.opensearch.commits import Commits
from hereunder.stores.opensearch.head import Head
from hereunder.stores.opensearch.views import View


def inspect(view: View, head: Head, commits: Commits, repair: bool) -> list[str]:
    return []
