"""Pontoon as a family plays it: several seats, one of which holds the bank."""
