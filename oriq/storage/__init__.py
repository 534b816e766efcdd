"""Where a home's files, locks and working catalogues are: on its disk, or on S3 and PostgreSQL."""
