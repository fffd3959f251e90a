"""The face of every scoundrel: a figure for its job, dressed by its trait. See `portrait`."""
