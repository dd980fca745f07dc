"""Qt helpers that know nothing of cards."""
