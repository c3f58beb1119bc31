"""What pictures are made of. Pillow's own font and drawn shapes are all they need."""
