"""What the finished rounds come to: lists, sittings, statistics, bests and export."""
