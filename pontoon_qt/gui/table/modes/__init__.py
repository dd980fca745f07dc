"""Live play on the felt, and the felt with no table."""
