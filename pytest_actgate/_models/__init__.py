"""Everything between the agent loop and a provider."""
