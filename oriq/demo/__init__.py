"""A synthetic world of invented organisations, written out in the sources' native formats."""
