"""The painted table."""
