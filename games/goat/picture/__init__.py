"""What is drawn of the Goat, from views."""
