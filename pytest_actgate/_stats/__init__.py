"""Intervals, distributions and agreement: arithmetic that knows nothing of agents."""
