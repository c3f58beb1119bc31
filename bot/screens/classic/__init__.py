"""Classic Blackjack's screens."""
