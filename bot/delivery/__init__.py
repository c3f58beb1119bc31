"""Sending what the outbox owes, within the platforms' budgets."""
