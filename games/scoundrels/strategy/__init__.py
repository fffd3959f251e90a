"""The computer's rules of thumb, its estimate of a position, and plans."""
