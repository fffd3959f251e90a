"""Arithmetic on which the rules, the words and the strategy must agree."""
