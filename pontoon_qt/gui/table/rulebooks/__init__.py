"""The rules in force, in plain words."""
