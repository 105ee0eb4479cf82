"""Variants of a scenario, written and checked by a model."""
