"""What is said about a game of Deadwood, from views and events alone."""
