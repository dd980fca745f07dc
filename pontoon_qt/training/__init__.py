"""Review and practice: the odds joined to the history."""
