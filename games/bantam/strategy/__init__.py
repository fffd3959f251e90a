"""The computer player, an estimate of who is ahead, and the standing orders."""
