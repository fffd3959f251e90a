"""A table as plain data: text, controls, pictures and recaps. Nothing here knows Discord."""
