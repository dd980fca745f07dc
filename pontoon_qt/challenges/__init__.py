"""First to five, the daily deal and puzzles: something to aim for, in classic Pontoon."""
