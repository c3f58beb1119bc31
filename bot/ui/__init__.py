"""The parts of screens and pictures that several features share."""
