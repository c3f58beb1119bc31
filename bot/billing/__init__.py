"""Keeping the bill for paid messages within its limit."""
