"""Counting cards: counts, ramps, indices, drills, and what they are worth."""
