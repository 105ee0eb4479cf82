"""The adapter for pydantic-ai."""
