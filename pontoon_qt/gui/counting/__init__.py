"""Learn > Counting."""
