"""The computer players. Each is given only what its own seat sees."""
