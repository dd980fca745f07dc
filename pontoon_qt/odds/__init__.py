"""What moves and games are worth. Only `exact` and `simulation` load NumPy."""
