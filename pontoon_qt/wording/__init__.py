"""Sentences in Pontoon's or Blackjack's words, for window, terminal and screen reader alike."""
