"""Thin layers over Library."""
