"""The one grammar of citations, for parsing and for formatting. The catalog resolves them."""
