"""`hereunder serve`: the HTTP API under /api, and the page that uses it."""
