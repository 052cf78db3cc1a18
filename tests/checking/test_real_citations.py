import runpy
from pathlib import Path

BENCHMARK = Path(__file__).parents[2] / "benchmarks" / "citation_check.py"


def test_true_citations_verify_and_corrupted_ones_never_do(shared):
    benchmark = runpy.run_path(str(BENCHMARK))
    judged, _ = benchmark["run"](shared / "files", seed=7, each=100)
    wrong = [sample for sample, found in judged if not benchmark["is_right"](sample, found)]
    assert len(judged) == 200
    assert [sample for sample in wrong if sample.kind != "true"] == []
    assert len(wrong) <= 2
