"""Sends each destination the difference between the database and what it last got."""
