"""What the commands of each menu do."""
