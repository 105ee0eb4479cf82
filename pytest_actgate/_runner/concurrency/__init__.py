"""Running trials side by side: the event loop, look-ahead and the link between processes."""
