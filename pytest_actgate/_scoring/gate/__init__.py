"""Baselines, and the decision whether a run is red."""
