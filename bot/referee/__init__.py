"""Referees tables: who may do what, the clocks, and the commit. It does not import discord."""
