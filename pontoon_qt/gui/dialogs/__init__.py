"""Dialogs, each with its own form."""
