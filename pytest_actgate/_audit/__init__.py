"""The transcript audit: what an agent did in production, and how risky a judge finds it."""
