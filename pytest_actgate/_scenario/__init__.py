"""Scenario files: from text on disk to checked cases."""
