"""Wire formats to neutral messages and back, and nothing else."""
