"""Preprocessing fitted by scikit-learn on training rows, and frozen to the manifest's plain encodings."""

from collections.abc import Sequence

import numpy as np
from msgspec.structs import replace
from sklearn.impute import SimpleImputer
from sklearn.preprocessing import MinMaxScaler, RobustScaler, StandardScaler

from riskqueue_schemas.manifest import Binned, Encoding, Input, OneHot, Preprocessing, Scaled
from riskqueue_scoring.rows import Floats
from riskqueue_training.keras_import.transformers import Fitted, freeze
from riskqueue_training.recipes.recipe import RecipeFeature

_CLIP = (-4.0, 4.0)
_MAX_LEVELS = 64
_SCALERS: dict[str | None, type] = {"standard": StandardScaler, "minmax": MinMaxScaler}


def fit_preprocessing(features: Sequence[RecipeFeature], values: Floats) -> Preprocessing:
    """Fit fills and encodings on training rows: one network input, with the features in the recipe's order."""
    fills, encodings = {}, []
    for feature, cells in zip(features, values, strict=True):
        column = cells[:, None]
        if not feature.required:
            strategy = "median" if feature.kind == "number" else "most_frequent"
            imputer = SimpleImputer(strategy=strategy, keep_empty_features=True)
            column = imputer.fit_transform(column)
            fills[feature.name] = float(imputer.statistics_[0])
        encodings.append(_fit_encoding(feature, column))
    contract = tuple(feature.contract() for feature in features)
    return Preprocessing(features=contract, fills=fills, inputs=(Input(encodings=tuple(encodings)),))


def _fit_encoding(feature: RecipeFeature, column: Floats) -> Encoding:
    if feature.kind == "category":
        counts = np.bincount(column[:, 0].astype(int), minlength=len(feature.values))
        # With no row to learn from, "other" gets no column: it would keep its random initial weights.
        commonest = np.argsort(-counts, kind="stable")[:_MAX_LEVELS]
        return OneHot(feature.name, tuple(map(float, sorted(commonest))))
    if feature.encoding == "bins":
        # The recipe's bins include their upper edge, and the manifest's their lower one.
        return Binned(feature.name, tuple(np.nextafter(feature.upper_edges[:-1], np.inf).tolist()))
    # A column that is nearly always one value has no spread between the usual quantiles.
    quantiles = (5, 95) if np.ptp(np.quantile(column, [0.05, 0.95])) else (0.01, 99.99)
    scaler = _SCALERS.get(feature.encoding)
    fitted = (scaler() if scaler else RobustScaler(quantile_range=quantiles, unit_variance=True)).fit(column)
    (scaled,) = freeze(fitted, [Scaled(feature.name)], Fitted())
    return scaled if scaler else replace(scaled, clip=_CLIP)
