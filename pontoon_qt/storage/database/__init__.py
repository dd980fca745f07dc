"""The history database: its format, backups and recovery."""
