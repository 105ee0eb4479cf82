"""`intercept`: the agent runs as it is shipped, and its model requests go through the plugin."""
