"""Tokens, sentences, clauses, figures and definitions, read with the words in `languages`."""
