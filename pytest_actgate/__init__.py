"""pytest-actgate."""
