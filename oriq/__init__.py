"""ORI Quality Monitor."""
