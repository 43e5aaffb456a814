"""Models as tutorials make them. Each function returns the files, the sample and the model's own scores."""

import joblib
import numpy as np
from cohorts import clinic, saved
from sklearn.compose import make_column_transformer
from sklearn.impute import SimpleImputer
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler

from riskqueue_scoring.model import import_keras
from riskqueue_training.keras_import.importer import Original
from riskqueue_training.keras_import.transformers import dense

NUMBERS = ["age", "pressure", "grade"]


def head(hidden, units=1, activation="sigmoid"):
    keras = import_keras()
    keras.utils.set_random_seed(0)
    return keras.layers.Dense(units, activation)(keras.layers.Dense(6, "tanh")(hidden))


def normalized(folder, units=1, activation="sigmoid", suffix="keras"):
    keras, frame = import_keras(), clinic(200)
    table = frame[NUMBERS].to_numpy("float32")
    normalization = keras.layers.Normalization()
    normalization.adapt(table)
    layers = [
        keras.Input((3,)),
        normalization,
        keras.layers.Dense(6, "tanh"),
        keras.layers.Dense(units, activation),
    ]
    model = keras.Sequential(layers)
    model.save(path := folder / f"own.{suffix}")
    output = model(table).numpy().astype(float)
    if activation is None:
        output = np.exp(output) / (np.exp(output).sum(axis=1, keepdims=True) + (units == 1))
    frame = frame[["patient_id", *NUMBERS]].assign(own=output[:, -1])
    return Original(path, saved(frame, folder), expected="own"), frame, output[:, -1]


def with_lookups(folder):
    keras, frame = import_keras(), clinic(200)
    types = {"smoker": "string", "pressure": "float32", "grade": "int64"}
    inputs = {name: keras.Input((1,), name=name, dtype=dtype) for name, dtype in types.items()}
    encoded = [
        keras.layers.StringLookup(vocabulary=sorted(set(frame.smoker)), output_mode="one_hot")(
            inputs["smoker"]
        ),
        keras.layers.Normalization(mean=130, variance=300)(inputs["pressure"]),
        keras.layers.IntegerLookup(vocabulary=[3, 1, 2], output_mode="one_hot")(inputs["grade"]),
    ]
    return _by_name(keras.Model(inputs, head(keras.layers.concatenate(encoded))), frame, types, folder)


def with_feature_space(folder):
    keras, frame = import_keras(), clinic(200)
    import tensorflow as tf

    kinds = {"smoker": "string_categorical", "pressure": "float_normalized", "grade": "integer_categorical"}
    kinds |= {"age": "float_discretized"}
    space = keras.utils.FeatureSpace(kinds, crosses=[("smoker", "age")], crossing_dim=8)
    space.adapt(tf.data.Dataset.from_tensor_slices({name: frame[name].tolist() for name in kinds}).batch(200))
    inputs = space.get_inputs()
    types = {name: tensor.dtype for name, tensor in inputs.items()}
    return _by_name(keras.Model(inputs, head(space.get_encoded_features())), frame, types, folder)


def with_preprocessor(folder, preprocessor=None, columns=(*NUMBERS, "smoker", "sex"), frame=None):
    keras = import_keras()
    if frame is None:
        frame = clinic(200)
        frame.loc[::7, "pressure"] = frame.loc[::11, "smoker"] = np.nan
    preprocessor = preprocessor or make_column_transformer(
        (make_pipeline(SimpleImputer(strategy="median"), StandardScaler()), ["age", "pressure"]),
        (make_pipeline(SimpleImputer(strategy="most_frequent"), OneHotEncoder()), ["smoker", "sex"]),
    )
    table = dense(preprocessor.fit_transform(frame[list(columns)]))
    features = keras.Input(table.shape[1:])
    model = keras.Model(features, head(features))
    model.save(folder / "own.keras")
    joblib.dump(preprocessor, folder / "fitted.joblib")
    original = Original(folder / "own.keras", saved(frame, folder), folder / "fitted.joblib")
    return original, frame, model(table).numpy()[:, 0]


def _by_name(model, frame, types, folder):
    import tensorflow as tf

    model.save(folder / "own.keras")
    columns = {name: tf.constant(frame[[name]].to_numpy().tolist(), dtype) for name, dtype in types.items()}
    return (
        Original(folder / "own.keras", saved(frame, folder)),
        frame,
        model.predict(columns, verbose=0)[:, 0],
    )
