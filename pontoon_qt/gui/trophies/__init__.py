"""The trophy room, and the news of one that has just been earned."""
