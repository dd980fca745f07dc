"""Show the workings: a round in the terms of the classic pseudocode."""
