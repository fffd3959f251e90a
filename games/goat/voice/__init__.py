"""What is said about the Goat, from views and events."""
