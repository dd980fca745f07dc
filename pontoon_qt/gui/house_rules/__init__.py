"""House rules: the player's own games."""
