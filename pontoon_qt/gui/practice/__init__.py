"""Practice on the felt."""
