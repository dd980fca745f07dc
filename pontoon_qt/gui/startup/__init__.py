"""From the double click to the open window."""
