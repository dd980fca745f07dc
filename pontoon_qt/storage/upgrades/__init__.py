"""All that knows how releases 1.0 and 2.0 stored things. Their forms are spelt out here, and never change."""
