"""The Keras models that training makes: the default ensemble, and the layers that a recipe spells out."""
