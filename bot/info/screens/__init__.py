"""The manual, and looking back on a round."""
