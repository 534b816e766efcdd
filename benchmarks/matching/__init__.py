"""The matcher beside Splink and bib-dedupe. Run `python -m benchmarks.matching`."""
