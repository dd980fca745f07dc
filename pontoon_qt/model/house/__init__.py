"""One to seven boxes against the house."""
