"""The models that a process keeps loaded."""

import gc
import threading
from collections import OrderedDict
from functools import lru_cache

from riskqueue_schemas.manifest import Manifest
from riskqueue_schemas.request import Options
from riskqueue_schemas.states import VersionState
from riskqueue_scoring.columns import ColumnSpec
from riskqueue_scoring.model import Model
from riskqueue_storage import models
from riskqueue_storage.database import Database

CAPACITY = 8


class ModelCache:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._loaded: OrderedDict[int, Model] = OrderedDict()
        self._loading = threading.Lock()
        self.manifest = lru_cache(CAPACITY)(self._read_manifest)

    def get(self, version_id: int) -> Model:
        try:
            self._loaded.move_to_end(version_id)
            return self._loaded[version_id]
        except KeyError:
            with self._loading:
                return self._loaded.get(version_id) or self._load(version_id)

    def preload(self) -> None:
        with self._database.autocommit() as connection:
            live = [version for version in models.listed(connection) if version.state == VersionState.LIVE]
        for version in live[:CAPACITY]:
            self.get(version.version_id)

    def spec(self, version_id: int, options: Options) -> ColumnSpec:
        return ColumnSpec.for_model(self.manifest(version_id), options)

    def _read_manifest(self, version_id: int) -> Manifest:
        with self._database.autocommit() as connection:
            version = models.by_id(connection, version_id)
            return models.bundle_of(connection, version).manifest(version.label)

    def _load(self, version_id: int) -> Model:
        with self._database.autocommit() as connection:
            version = models.by_id(connection, version_id)
            bundle = models.bundle_of(connection, version)
        model = self._loaded[version_id] = Model.load(bundle, version.label)
        if len(self._loaded) > CAPACITY:
            self._loaded.popitem(last=False)
            gc.collect()  # A Keras model is held by reference cycles.
        return model
