"""What is drawn: the public table, one seat's decision, and single cards."""
