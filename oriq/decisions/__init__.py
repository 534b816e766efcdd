"""What a steward has decided on the rows of fix lists."""
