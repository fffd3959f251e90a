"""A league as people see it: its poster, and its standings in words and as a picture."""
