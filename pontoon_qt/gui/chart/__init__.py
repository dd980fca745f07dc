"""The strategy chart."""
