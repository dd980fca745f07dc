"""The rules of the game: no files, clock, Qt or global random state."""
