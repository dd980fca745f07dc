"""Who is playing: switching, adding, renaming and removing players."""
