"""Choosing a table, and leaving it."""
