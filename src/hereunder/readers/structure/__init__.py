"""From blocks to numbered provisions."""
