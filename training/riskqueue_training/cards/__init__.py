"""Model cards: figures about a model and its data that hold no single patient's values."""
