"""A library on an OpenSearch cluster. Only `address` works without the `opensearch` extra."""
