"""What spans tables."""
