"""The names under which challenges are stored. No game's name is like them: it is a file's stem or a full path."""

FIRST_TO_FIVE, DAILY, PUZZLE = "challenge/first-to-five", "challenge/daily", "challenge/puzzle"
# The row among the tables that holds the unfinished ones.
SHELF = "challenge/shelf"
