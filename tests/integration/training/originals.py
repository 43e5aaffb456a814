"""Models as tutorials make them. Each function returns the files, the sample and the model's own scores."""

import json
import zipfile

import h5py
import joblib
import numpy as np
from cohorts import clinic, saved
from sklearn.compose import make_column_transformer
from sklearn.impute import SimpleImputer
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler

from riskqueue_scoring.model import import_keras
from riskqueue_training.keras_import.importer import Original

NUMBERS = ["age", "pressure", "grade"]


def head(hidden, units=1, activation="sigmoid"):
    keras = import_keras()
    keras.utils.set_random_seed(0)
    return keras.layers.Dense(units, activation)(keras.layers.Dense(6, "tanh")(hidden))


def normalized(folder, units=1, activation="sigmoid", suffix="keras", classes=()):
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
    own = output[:, list(classes) or [-1]].sum(axis=1)
    frame = frame[["patient_id", *NUMBERS]].assign(own=own)
    return Original(path, saved(frame, folder), expected="own", classes=classes), frame, own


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
    table = preprocessor.fit_transform(frame[list(columns)])
    features = keras.Input(table.shape[1:])
    model = keras.Model(features, head(features))
    model.save(folder / "own.keras")
    joblib.dump(preprocessor, folder / "fitted.joblib")
    original = Original(folder / "own.keras", saved(frame, folder), [folder / "fitted.joblib"])
    return original, frame, model(table).numpy()[:, 0]


def logistic(folder, frame, weights, bias):
    """A logistic regression with these weights on the frame's columns."""
    keras = import_keras()
    model = keras.Sequential([keras.Input((len(weights),)), keras.layers.Dense(1, "sigmoid")])
    model.set_weights([np.array([*weights.values()])[:, None], np.array([bias])])
    model.save(folder / "own.keras")
    joblib.dump(list(weights), folder / "columns.joblib")
    return Original(folder / "own.keras", saved(frame, folder), [folder / "columns.joblib"])


def _by_name(model, frame, types, folder):
    import tensorflow as tf

    model.save(folder / "own.keras")
    columns = {name: tf.constant(frame[[name]].to_numpy().tolist(), dtype) for name, dtype in types.items()}
    return (
        Original(folder / "own.keras", saved(frame, folder)),
        frame,
        model.predict(columns, verbose=0)[:, 0],
    )


def as_json_and_weights(model, folder):
    (folder / "net.json").write_text(model.to_json())
    model.save_weights(folder / "net.weights.h5")
    return folder / "net.weights.h5"


def keras_2_config():
    """The layers of `normalized`, as Keras 2.15 records them."""
    layers = [
        ("Normalization", {"name": "n", "batch_input_shape": [None, 3], "axis": [-1]}),
        ("Dense", {"name": "hidden", "units": 6, "activation": "tanh"}),
        ("Dense", {"name": "risk", "units": 1, "activation": "sigmoid"}),
    ]
    records = [{"module": "keras.layers", "class_name": kind, "config": config} for kind, config in layers]
    return {"class_name": "Sequential", "config": {"name": "net", "layers": records}}


def as_keras_2_json(model, folder):
    (folder / "net.json").write_text(json.dumps(keras_2_config()))
    model.save(folder / "net.h5")
    return folder / "net.json"


def as_keras_2_archive(model, folder):
    model.save_weights(folder / "net.weights.h5")
    with zipfile.ZipFile(folder / "net.keras", "w") as archive:
        archive.writestr("config.json", json.dumps(keras_2_config() | {"module": "keras"}))
        archive.writestr("metadata.json", '{"keras_version": "2.15.0"}')
        archive.write(folder / "net.weights.h5", "model.weights.h5")
    return folder / "net.keras"


def as_keras_2_hdf5(model, folder):
    """Up to version 2.12, a .keras file was HDF5."""
    model.save(folder / "net.h5")
    with h5py.File(folder / "net.h5", "a") as file:
        file.attrs.update(keras_version="2.12.0", model_config=json.dumps(keras_2_config()))
    return (folder / "net.h5").rename(folder / "net.keras")


def as_keras_2_saved_model(model, folder):
    import tensorflow as tf
    from tensorflow.python.keras.protobuf.saved_metadata_pb2 import SavedMetadata

    metadata, layers = SavedMetadata(), {}
    metadata.nodes.add(node_path="root", metadata=json.dumps({"model_config": keras_2_config()}))
    for index, (name, layer) in enumerate(zip(["n", "hidden", "risk"], model.layers, strict=True)):
        metadata.nodes.add(node_path=f"root.layer_with_weights-{index}", metadata=json.dumps({"name": name}))
        weights = {weight.name: tf.Variable(weight.numpy()) for weight in layer.weights}
        layers[f"layer_with_weights-{index}"] = tf.train.Checkpoint(**weights)
    tf.train.Checkpoint(**layers).write(folder / "net/variables/variables")
    (folder / "net/keras_metadata.pb").write_bytes(metadata.SerializeToString())
    return folder / "net"


OTHER_FILES = [
    as_json_and_weights,
    as_keras_2_json,
    as_keras_2_archive,
    as_keras_2_hdf5,
    as_keras_2_saved_model,
]
