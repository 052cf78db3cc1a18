"""Tokens, sentences, legal references, and the tables of what differs by language."""
