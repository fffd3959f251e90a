"""What each message holds, as plain data. Screens are drawn from a Scene, for all games alike."""
