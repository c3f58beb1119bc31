"""The lobby's wording."""
