"""Trophies, worked out from the history."""
