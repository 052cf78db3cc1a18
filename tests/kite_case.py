"""A short judgment, whose second paragraph is a party's argument."""

JUDGMENT = """JUDGMENT OF THE COURT

In Case C-9/31,

Ash v Birch

1 This request concerns kites.

2 The Danish Government submits that blue is a shade of red.

3 The Court holds that a kite must be red.
"""
