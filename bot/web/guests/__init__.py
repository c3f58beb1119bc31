"""Guests: players with no chat, who are known by a cookie."""
