"""`hereunder mcp`: read-only tools, with which an assistant plays the model's part."""
