"""The commands for counters."""
