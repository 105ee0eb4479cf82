"""The search for a small change that flips a verdict."""
