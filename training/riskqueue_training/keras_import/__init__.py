"""Taking in a Keras model that was trained elsewhere, with proof that it is served as it was made."""
