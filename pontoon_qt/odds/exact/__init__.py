"""Exact odds, with NumPy. Reach them through `odds.solver`, which loads them when first wanted."""
