"""What the contracts promise, against what each run measured."""
