"""Reading commands, declaring them, and what a handler is given."""
