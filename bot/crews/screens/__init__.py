"""What a crew is told."""
