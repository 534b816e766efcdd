"""A file per widget. Each reads one gold table and adds nothing up."""
