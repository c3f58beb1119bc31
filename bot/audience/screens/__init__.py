"""The wording of what a table is told."""
