"""The computer players of the family game. Each is given only what its own seat sees."""
