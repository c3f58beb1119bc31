"""A table's state, and the rules that hold at every table. It has no wording and sends nothing."""
