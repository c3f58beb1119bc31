"""The games. No I/O, clock or chat, and nothing beyond the standard library."""
