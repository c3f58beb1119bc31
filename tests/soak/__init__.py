"""The fault soak: see docs/figures.md."""
