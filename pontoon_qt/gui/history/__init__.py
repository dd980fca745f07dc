"""The history panel, replay and statistics."""
