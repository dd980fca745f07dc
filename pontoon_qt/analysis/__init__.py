"""Exact odds. All but `results` load NumPy, so import them only when needed."""
