"""Scenario files drafted from tool lists, transcripts and benchmarks."""
