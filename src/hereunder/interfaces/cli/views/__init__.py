"""Results laid out for a person at a terminal."""
