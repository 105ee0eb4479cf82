"""A machine that a scenario describes, on which shell commands are imitated. Nothing is ever run."""
