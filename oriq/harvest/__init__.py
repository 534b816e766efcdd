"""Fetching snapshots from the services."""
