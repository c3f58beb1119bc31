"""Knockout tournaments of Street Blackjack."""
