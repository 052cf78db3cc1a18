"""Remakes the weights that ship in the package. See README.md in this folder."""
