"""The built-in providers, and the scripted reference agents."""
