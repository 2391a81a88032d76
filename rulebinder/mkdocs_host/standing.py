"""The pages that the last build left in a preview's folder, which need not be themed, written or hashed."""

import os
from pathlib import Path

from rulebinder.render.memory import Memory
from rulebinder.web_app import Fingerprint, fingerprint


class StandingPages:
    """One build's view of the folder that it will replace."""

    def __init__(self, folder: Path, memory: Memory) -> None:
        self._folder, self._memory = str(folder.resolve()), memory
        self._to_write: dict[str, object] = {}
        #: By address, the pages that are right as they stand.
        self.fingerprints: dict[str, Fingerprint] = {}

    def stands(self, address: str, made_of: object) -> bool:
        """Whether the folder holds a page that was made of the same. If not, the caller writes it."""
        kept = self._memory.get(("written", address))
        if kept and kept[:2] == (made_of, self._stamp(address)):
            self.fingerprints[address] = kept[2]
            return True
        self._to_write[address] = made_of
        return False

    def note_written(self) -> None:
        """Call this once the build's files are in the folder."""
        for address, made_of in self._to_write.items():
            data = Path(self._folder, address).read_bytes()
            self._memory.keep(("written", address), (made_of, self._stamp(address), fingerprint(data)))

    def _stamp(self, address: str) -> tuple[int, int] | None:
        """Tells if something else has changed or removed a file."""
        try:
            status = os.stat(f"{self._folder}/{address}")  # noqa: PTH116 (A `Path` takes thrice as long.)
        except OSError:
            return None
        return status.st_mtime_ns, status.st_size
