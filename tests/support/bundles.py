"""Variants of a trained model, made with no training."""

import json

from riskqueue_schemas.bundle import Bundle


def changed(bundle, **fields):
    return Bundle(json.dumps(json.loads(bundle.manifest_json) | fields).encode(), bundle.network)


def renamed(bundle, feature, name):
    """The same network, with one feature under another name."""
    return Bundle(bundle.manifest_json.replace(f'"{feature}"'.encode(), f'"{name}"'.encode()), bundle.network)
