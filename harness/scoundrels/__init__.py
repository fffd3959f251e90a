"""What the tests and the benchmark of 3000 Scoundrels share."""
