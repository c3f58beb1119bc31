"""The fault soak: see docs/soak.md."""
