"""Contracts, and all that is derived from them."""
