"""Many rounds played quickly, with NumPy."""
