"""Getting sharper: `/review` after a round, and `/hint` in a solo game."""
