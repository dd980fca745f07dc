"""Exact odds. All but `results` import NumPy, so import them only when they are needed."""
