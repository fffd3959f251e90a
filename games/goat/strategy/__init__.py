"""The computer's rules of thumb, its estimate, and players' plans."""
