"""Finding the provision that governs an issue, and the cases like it."""
