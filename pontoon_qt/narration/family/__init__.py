"""What is said of the family game."""
