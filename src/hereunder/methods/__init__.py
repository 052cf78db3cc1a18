"""The ways of answering a question: auto, DaR, CBR-RAG and their baselines."""
