"""Searches for what changes a verdict: variations of a case, and lines of the prompt."""
