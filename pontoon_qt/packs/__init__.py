"""Pack files: reading, writing and making them."""
