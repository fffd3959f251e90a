"""What is drawn of a game, from views alone."""
