"""The side of a run that collects and executes cases."""
