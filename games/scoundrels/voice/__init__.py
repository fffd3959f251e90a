"""What is said about a game, from views and events alone."""
