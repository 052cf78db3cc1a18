import ir_measures
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from hereunder.evaluation import metrics
from hereunder.evaluation.statistics import compared, figure_of

NAMES = st.sampled_from("abcdefghijkl")


@pytest.mark.parametrize(
    ("selected", "expected"),
    [
        ("ab", (1, 1, 1, 1)),
        ("aab", (1, 1, 1, 1)),
        ("a", (1, 0.5, 2 / 3, 0)),
        ("abxy", (0.5, 1, 2 / 3, 0)),
        ("x", (0, 0, 0, 0)),
        ("", (0, 0, 0, 0)),
    ],
)
def test_selection_is_scored_as_a_set(selected, expected):
    assert metrics.set_scores(selected, "ab") == pytest.approx(expected)


@given(
    st.lists(NAMES, min_size=1, unique=True),
    st.dictionaries(NAMES, st.integers(1, 3), min_size=1),
    st.integers(1, 12),
)
def test_ranking_metrics_agree_with_trec_eval(ranked, gold, k):
    ndcg, recall, precision = ir_measures.nDCG @ k, ir_measures.R @ k, ir_measures.P @ k
    run = {"q": {name: float(-rank) for rank, name in enumerate(ranked)}}
    oracle = ir_measures.calc_aggregate([ndcg, recall, precision], {"q": gold}, run)
    p, r = oracle[precision], oracle[recall]
    assert metrics.ndcg_at(ranked, gold, k) == pytest.approx(oracle[ndcg])
    assert metrics.recall_at(ranked, gold, k) == pytest.approx(r)
    assert metrics.f1_at(ranked, gold, k) == pytest.approx(2 * p * r / (p + r) if p else 0)


def test_paragraphs_of_one_record_take_one_rank():
    assert metrics.ndcg_at("aab", {"a": 1, "b": 1}, 2) == 1


@pytest.mark.parametrize(
    ("answer", "reference", "expected"),
    [
        ("Within 14 days.", "within 14 DAYS", 1),
        ("no no no", "no yes", 0.4),
        ("合同无效。", "合同有效", 0.75),
        ("Kündigung", "Kundigung", 0),
        ("Срок истёк", "срок истёк", 1),
        ("किराया", "कराया", 0),
        ("임금을 지급한다", "임금은 지급한다", 0.5),
        ("", "", 0),
    ],
)
def test_token_f1_reads_any_script(answer, reference, expected):
    assert metrics.token_f1(answer, reference) == pytest.approx(expected)


def test_koblex_form_drops_other_scripts_and_cuts_the_answer():
    assert metrics.koblex_token_f1("차주(借主)", "차주") == 1
    assert metrics.koblex_token_f1("." * 800 + " 차주", "차주") == 0


def test_interval_is_that_of_a_proportion_and_repeats():
    scores = [1.0] * 300 + [0.0] * 700
    figure = figure_of(scores)
    assert (figure.low, figure.mean, figure.high) == pytest.approx((0.272, 0.3, 0.328), abs=0.004)
    assert figure == figure_of(scores)
    assert figure_of([1.0]).low is None


@pytest.mark.parametrize(("one_tailed", "side"), [(False, "two-sided"), (True, "greater")])
def test_questions_are_paired_by_id(one_tailed, side):
    ours = {"a": 0.9, "b": 0.4, "c": 0.7, "d": 0.2, "ours alone": 1.0}
    theirs = {"d": 0.3, "c": 0.4, "b": 0.1, "a": 0.8}
    figure = compared(figure_of([*ours.values()]), ours, "base", theirs, one_tailed=one_tailed)
    oracle = stats.ttest_rel([0.9, 0.4, 0.7, 0.2], [0.8, 0.1, 0.4, 0.3], alternative=side)
    assert (figure.difference, figure.p) == pytest.approx((0.15, oracle.pvalue))


def test_equal_systems_do_not_differ():
    scores = {"a": 1.0, "b": 0.0}
    assert compared(figure_of([1.0, 0.0]), scores, "base", scores).p == 1
