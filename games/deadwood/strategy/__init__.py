"""The computer player's rules of thumb, its estimate, and the plans that players leave."""
