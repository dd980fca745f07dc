"""Tables: sittings that are stored move by move."""
