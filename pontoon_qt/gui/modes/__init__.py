"""What the felt is being used for: live play, replay or practice."""
