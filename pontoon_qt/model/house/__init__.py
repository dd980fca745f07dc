"""One seat against the house."""
