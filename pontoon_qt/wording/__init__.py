"""Everything that is said to the player, in each game's own terms."""
