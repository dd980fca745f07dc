"""Many rounds played quickly, with NumPy, to see what a count is worth."""
