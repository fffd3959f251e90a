"""What happens in a game. `turn` is where to start reading."""
