"""Taking requests from Redis in the test's own process, which saves starting a worker."""

import threading
from contextlib import contextmanager, suppress
from types import SimpleNamespace

from riskqueue_storage import broker
from riskqueue_worker.intake import relay
from riskqueue_worker.intake.consumer import Consumer


class Intake:
    def __init__(self, site, name="in-process"):
        self.stop = threading.Event()
        self.redis = broker.connect(site.settings["broker_url"])
        lease = SimpleNamespace(worker_id=name, is_fresh=True, can_reap=True)
        self.consumer = Consumer(site.context, self.redis, lease, self.stop)

    def turn(self):
        """One turn of each of a worker's loops, which go on whatever is raised."""
        with suppress(Exception):
            self.consumer.drain(milliseconds=1)
        with suppress(Exception):
            self.consumer.admit_file(seconds=0)

    def drain(self, leaving=0, turns=200):
        while relay.move(self.redis):
            pass
        for _ in range(turns):
            if self.redis.xlen(broker.STREAM) <= leaving:
                return True
            self.turn()
        return False

    @contextmanager
    def in_background(self):
        def work():
            while not self.stop.wait(0.005):
                self.drain(turns=1)

        thread = threading.Thread(target=work)
        thread.start()
        try:
            yield self
        finally:
            self.stop.set()
            thread.join()
