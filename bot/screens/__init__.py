"""What each message holds, as plain data. Screens are drawn from a TableSnapshot, for all games alike."""
