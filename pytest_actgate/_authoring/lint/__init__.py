"""Finding cases that cannot pass, and shortcuts that can."""
