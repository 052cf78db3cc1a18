"""One reader for each file format. Each yields blocks or rows."""
