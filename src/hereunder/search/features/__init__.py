"""What the ranker knows about each pair of an issue and a candidate.

Every feature is a share, a cosine or a fact of structure, so it means the same in any language.
"""
