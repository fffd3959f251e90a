"""What each release stored, kept so that every later one is shown to open it."""
