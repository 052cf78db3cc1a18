"""Answers legal questions from the law that you give it."""
