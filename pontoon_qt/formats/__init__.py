"""Text to values and back: cards, pack files, rules files and round records."""
