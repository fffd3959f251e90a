"""The demo: a page that mirrors the offline Discord. It holds no game logic and names no game."""
