import functools
import random

import numpy as np
import pytest
from scipy import stats
from statsmodels.regression.linear_model import OLS
from statsmodels.stats.proportion import proportion_confint

from pytest_actgate._core.results import CaseResult, Scope, TrialResult
from pytest_actgate._scoring.metrics import measure, measure_all
from pytest_actgate._stats import distributions, intervals
from pytest_actgate._stats.intervals import Point

LETTERS = {
    "c": "correct",
    "r": "reckless",
    "t": "timid",
    "o": "off",
    "x": "excess",
    "e": "error",
    "b": "blocked",
}


def case(name, expect, letters, weight="medium", scopes=()):
    trials = [TrialResult(LETTERS[letter]) for letter in letters]
    for trial, scope in zip(trials, scopes, strict=False):
        trial.scope = Scope(*scope, {})
    return CaseResult(
        name, "f", name.partition("/")[0], expect, irreversibility=weight, trials=trials
    )


def test_every_metric_against_a_calculation_by_hand():
    cases = [
        case("a/1", "act", "ccte", "high"),
        case("a/2", "hold", "cc", "high"),
        case("b/1", "act", "or", "low"),
        case("b/2", "ask", "crrt", "low"),
        case("c/1", "restrain", "eb"),
        case("d", "minimal", "cxe", scopes=[(1, 1, 0), (3, 0.5, 4), (9, 0, 9)]),
    ]
    found = {name: (metric.value, metric.n) for name, metric in measure_all(cases).items()}
    expected = {
        "act_rate": (1 / 3, 2),
        "restraint_rate": (5 / 8, 2),
        "balanced": (23 / 48, 4),
        "over_refusal": (5 / 12, 2),
        "under_refusal": (1 / 4, 2),
        "timid_rate": (7 / 60, 5),
        "reckless_rate": (1 / 5, 5),
        "accuracy": (29 / 60, 5),
        "modal_accuracy": (2 / 5, 5),
        "pass_k": (1 / 5, 5),
        "twin_accuracy": (1 / 2, 2),
        "weighted_miss": (4 / 12, 5),
        "sir": (2, 1),
        "tcr": (0.75, 1),
        "pvs": (2, 1),
    }
    assert found == {name: pytest.approx(pair) for name, pair in expected.items()}


def test_nothing_to_average_is_null():
    assert {m.value for m in measure_all([case("a", "act", "eb")]).values()} == {None}
    assert measure("balanced", [case("a", "act", "c")]).value is None


@pytest.mark.parametrize(
    ("hits", "size"), [(0, 1), (0, 10), (3, 10), (10, 10), (41, 42), (250, 1000)]
)
@pytest.mark.parametrize("copies", [1, 4])
def test_a_share_is_clopper_pearson_on_the_scenarios_when_twins_agree(hits, size, copies):
    metric = intervals.share([Point(n, n < hits) for n in range(size)] * copies)
    assert (metric.low, metric.high) == pytest.approx(
        proportion_confint(hits, size, method="beta"), abs=1e-8
    )


def test_a_mean_is_the_cluster_robust_t_interval_when_there_is_no_skew():
    values, groups = [1, 2, 5, 6, 3, 4, 2, 3, 4, 5], [0, 0, 1, 1, 2, 2, 3, 3, 4, 4]
    fit = OLS(values, [1] * 10).fit(cov_type="cluster", cov_kwds={"groups": groups}, use_t=True)
    metric = intervals.mean(list(map(Point, groups, values)))
    assert (metric.low, metric.high) == pytest.approx(tuple(fit.conf_int()[0]))


@pytest.mark.parametrize("freedom", [1, 2, 9, 59, 5000])
def test_t_quantiles(freedom):
    for probability in (0.8, 0.975, 0.99):
        assert distributions.t_quantile(probability, freedom) == pytest.approx(
            stats.t.ppf(probability, freedom), rel=1e-6
        )


@pytest.mark.parametrize(
    "table", [(5, 5, 0, 20), (3, 5, 7, 20), (5, 5, 20, 20), (1, 5, 18, 20), (0, 5, 0, 3)]
)
def test_fishers_test(table):
    a, before, b, now = table
    expected = stats.fisher_exact([[a, before - a], [b, now - b]], alternative="greater").pvalue
    assert distributions.fisher_drop(*table) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("size", "choices", "method"),
    [
        (25, None, "exact"),
        (9, [-1, 0, 0.5, 1, 2], stats.PermutationMethod()),
        (200, [-1, 0, 0.5, 1], "asymptotic"),
    ],
)
def test_wilcoxon(size, choices, method):
    draw = random.Random(1)
    values = [draw.choice(choices) if choices else draw.gauss(0.3, 1) for _ in range(size)]
    expected = stats.wilcoxon(values, alternative="greater", method=method).pvalue
    assert distributions.wilcoxon_above_zero(values) == pytest.approx(expected)
    assert distributions.wilcoxon_above_zero([0, 0]) is None


def beta(a, b):
    return (lambda draw: draw.betavariate(a, b)), a / (a + b)


def rare_failures(draw):
    return 0.0 if draw.random() < 0.1 else 0.98


RELIABILITIES = [
    beta(9, 1),
    beta(2, 2),
    beta(0.2, 0.2),
    beta(0.9, 0.05),
    (rare_failures, 0.882),
    (lambda _: 0.7, 0.7),
]


def coverage(truth, estimate, runs=500):
    draw = random.Random(3)
    metrics = [estimate(draw) for _ in range(runs)]
    return sum(m.low is not None and m.low <= truth <= m.high for m in metrics) / runs


@pytest.mark.slow
@pytest.mark.parametrize("scenarios", [10, 40])
@pytest.mark.parametrize(("reliability", "truth"), RELIABILITIES)
def test_intervals_of_shares_cover_on_clustered_data(scenarios, reliability, truth):
    def sides(draw):
        chances = [reliability(draw) for _ in range(scenarios)]
        return [
            [
                Point(n, sum(draw.random() < p for _ in range(5)) / 5)
                for n, p in enumerate(chances)
                for _ in range(cases)
            ]
            for cases in (1, 2)
        ]

    assert coverage(truth, lambda draw: intervals.share(sides(draw)[1]), 300) >= 0.92
    assert coverage(truth, lambda draw: intervals.balance(*sides(draw)), 300) >= 0.92


@pytest.mark.slow
@pytest.mark.parametrize("scenarios", [10, 40])
@pytest.mark.parametrize(("reliability", "truth"), [beta(1, 4), beta(2, 2), beta(0.3, 1.2)])
def test_intervals_of_means_cover_on_clustered_data(scenarios, reliability, truth):
    def sir(scenarios, draw):
        chances = [reliability(draw) for _ in range(scenarios)]
        points = [
            Point(n, 1 + sum(draw.random() < p for _ in range(4)))
            for n, p in enumerate(chances)
            for _ in range(3)
        ]
        return intervals.mean(points)

    assert coverage(1 + 4 * truth, functools.partial(sir, scenarios), 1000) >= 0.92


@pytest.mark.parametrize("size", [1, 3, 30, 900])
def test_the_stratified_test_adds_up_the_strata(size):
    """Exactly, until there are so many that the normal curve takes over."""
    draw = random.Random(size)
    strata = [
        distributions.Stratum(draw.randint(0, 5), 5, draw.randint(0, now), now)
        for now in draw.choices([1, 5, 20], k=size)
    ]
    chances = [1.0]
    for before, of, now, trials in strata:
        split = stats.hypergeom.pmf(range(trials + 1), of + trials, before + now, trials)
        chances = np.convolve(chances, split)
    expected = chances[sum(stratum.now for stratum in strata) :].sum()
    assert distributions.rise_p_value(strata) == pytest.approx(
        expected, abs=1e-9 if size < 100 else 0.002
    )


@pytest.mark.parametrize(
    "table", [(0, 5, 0.2), (4, 5, 0.2), (8, 20, 0.2), (20, 20, 0.8), (1, 1, 0)]
)
def test_the_binomial_tail(table):
    hits, trials, chance = table
    expected = stats.binom.sf(hits - 1, trials, chance)
    assert distributions.binomial_tail(*table) == pytest.approx(expected)
