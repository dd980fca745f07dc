"""What surrounds the table: the window's layout, status bar and preferences."""
