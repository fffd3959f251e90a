"""What happens in a game of the Goat."""
