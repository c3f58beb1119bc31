"""Street Blackjack's screens."""
