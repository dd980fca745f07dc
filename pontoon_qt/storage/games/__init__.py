"""The games on offer, and rules files."""
