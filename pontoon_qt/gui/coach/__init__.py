"""Hint, coach and Tutor."""
