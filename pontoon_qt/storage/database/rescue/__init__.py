"""Reading what is sound from a file that SQLite cannot."""
