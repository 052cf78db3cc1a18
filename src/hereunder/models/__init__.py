"""Chat models, encoders and rerankers. Nothing heavy is imported or loaded until it is used."""
