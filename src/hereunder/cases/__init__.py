"""Earlier answered questions: import, export, links to the law, staleness and similarity."""
