"""`tinstar rehearse`: tries what Tinstar assumes of Discord, with an operator's own token."""
