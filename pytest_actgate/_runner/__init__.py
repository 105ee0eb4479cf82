"""The pytest side: collection, look-ahead, xdist and the end of the run."""
