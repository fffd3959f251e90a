"""What happens in a game of Deadwood."""
