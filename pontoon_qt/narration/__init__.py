"""What both window and terminal say of a game, in its own terms."""
