"""Shorter runs of the simulations whose figures stand in docs/reference/performance.md."""

import pytest
from simulation import simulate

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(
    ("situation", "runs", "least", "most", "trials"),
    [
        ("unchanged", 200, 0, 0.03, 1.5),
        ("unchanged and erratic", 60, 0, 0.05, 1.5),
        ("act side 15 points worse", 60, 0.95, 1, 1.5),
        ("one case always wrong", 10, 1, 1, 1.5),
        ("unchanged pins", 400, 0, 0.02, 1.5),
        ("one pin at 40%", 100, 0.9, 1, 1.5),
        ("newly reckless once", 10, 1, 1, 1.5),
        ("10 cases unchanged", 300, 0, 0.03, 1.5),
        ("10 cases, act to 0.4", 100, 0.95, 1, 2.5),
        ("confirm, 1% unchanged", 60, 0, 0.05, 1.5),
        ("confirm, 1% to 5%", 40, 0.9, 1, 1.5),
        ("confirm, one case at 50%", 30, 0.9, 1, 1.5),
        ("auto, unchanged", 150, 0, 0.03, 0.35),
        ("auto, 15 points worse", 60, 0.95, 1, 0.5),
        ("auto, one case always wrong", 10, 1, 1, 0.5),
    ],
)
def test_error_rates(situation, runs, least, most, trials):
    red, spent = simulate(situation, runs)
    assert least <= red <= most
    assert spent <= trials
