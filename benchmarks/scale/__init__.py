"""A country of synthetic organisations, from its files to the dashboard."""
