"""Parts of the main window, each with its own form."""
