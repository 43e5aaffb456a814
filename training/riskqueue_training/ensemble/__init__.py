"""The default model: a regression, small networks and threshold rules, summed inside one Keras model.

Each part has several members, and each member leaves out one fold of the rows. Predictions on those folds
choose the penalty, when to stop, and how much each part counts. So a small table gets little more than the
regression, and a large one gets its interactions.
"""
