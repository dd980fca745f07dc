"""The middle of the window: the felt, its controls and its keys."""
