"""The root of all errors whose message is written for the player."""


class PontoonError(Exception):
    """Something the player can act on. Shown as it is, with no traceback."""
