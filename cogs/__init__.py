"""Slash commands and clicks: parse, call the referee, answer. Loaded as extensions, by name."""
