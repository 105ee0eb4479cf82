"""An agent in any language, with the stubs served over MCP."""
