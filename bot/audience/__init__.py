"""Deciding who hears of each event, and by which route."""
