"""Each patient's top reasons: the features whose typical value would move the score most."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from riskqueue_scoring.model import Model, log_odds
from riskqueue_scoring.rows import Floats

REASONS = 3
# A smaller change in log-odds is rounding noise.
_SMALLEST_EFFECT = 1e-4


def reasons(model: Model, values: Floats, probabilities: Floats) -> pa.Array:
    """Each row's reasons as text, such as "thal raises, age lowers"."""
    own = log_odds(probabilities)
    effects = np.zeros(values.shape, np.float32)
    for index, feature in enumerate(model.features):
        typical = model.manifest.references[feature.name].typical
        # A value that was filled in, or taken as "other", is no fact about the patient.
        known = values[index] < len(feature.values) - 1 if feature.other else ~np.isnan(values[index])
        unusual = np.flatnonzero((values[index] != typical) & known)
        changed = values.take(unusual, axis=1)
        changed[index] = typical
        effects[index, unusual] = own[unusual] - log_odds(model.predict(changed))
    phrases = pa.array([f"{f.name} {verb}" for f in model.features for verb in ("lowers", "raises")])
    sizes, rows = np.abs(effects).T.copy(), np.arange(values.shape[1])
    text = None
    for _ in range(REASONS):
        top = sizes.argmax(axis=1)
        chosen = pa.array(2 * top + (effects[top, rows] > 0), mask=~(sizes[rows, top] >= _SMALLEST_EFFECT))
        phrase = phrases.take(chosen)
        text = phrase if text is None else pc.coalesce(pc.binary_join_element_wise(text, phrase, ", "), text)
        sizes[rows, top] = 0
    return text
