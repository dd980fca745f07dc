"""Making a pack, and restarting one."""
