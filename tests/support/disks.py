"""A disk of a test's own, which it can really fill. Mounting one needs root on Linux."""

import shutil
import subprocess
from contextlib import contextmanager, suppress

_ROOMY = "size=50%"


class Disk:
    def __init__(self, folder):
        self.folder = folder

    def __enter__(self):
        self.folder.mkdir(exist_ok=True)
        if not self._mount(_ROOMY, "-t", "tmpfs", "riskqueue-test"):
            raise PermissionError("A tmpfs cannot be mounted, which needs root on Linux.")
        return self

    def __exit__(self, *_):
        subprocess.run(["umount", "--lazy", self.folder], check=True)

    @contextmanager
    def full(self):
        """Shrink the disk to what it holds."""
        while not self._mount(f"remount,size={shutil.disk_usage(self.folder).used + 4096}"):
            pass  # It grew meanwhile.
        with suppress(OSError):
            (self.folder / "filler").write_bytes(bytes(1 << 20))
        try:
            yield
        finally:
            assert self._mount(f"remount,{_ROOMY}")
            (self.folder / "filler").unlink(missing_ok=True)

    def _mount(self, options, *arguments):
        command = ["mount", "-o", options, *arguments, self.folder]
        return subprocess.run(command, capture_output=True).returncode == 0
