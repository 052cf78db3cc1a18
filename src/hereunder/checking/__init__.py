"""Whether a text's citations, quotations and figures hold against the library."""
