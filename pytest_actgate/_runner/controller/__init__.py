"""The side of a run that sees every result."""
