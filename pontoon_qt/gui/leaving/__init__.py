"""Leaving a table, or the program."""
