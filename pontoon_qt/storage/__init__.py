"""Where files are, and how they are kept safe."""
