"""The controls under the felt."""
