"""Measurements of quality, speed and memory. docs/measurements.md has the results."""
