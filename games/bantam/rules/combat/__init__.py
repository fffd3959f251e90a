"""Fights, between two players or between a player and an enemy. `fight.run` plays one."""
