"""What is drawn of a game of Deadwood, from views alone."""
