"""What every room speaks of: the public board, rolls of the die, and the ids of choices."""
