"""The patients to erase, and ways to look for them in what has not been parsed."""

import json
import re
from collections.abc import Collection
from functools import cached_property

from riskqueue_schemas.errors import InputError
from riskqueue_schemas.limits import MIB
from riskqueue_storage.erasures import PADDING
from riskqueue_storage.inbox import Inbox

# Past this many ids, parsing is quicker than a search for each.
_MAX_SEARCHED = 20
# A compressed, binary or UTF-16 file has NULs, and JSON may escape any character.
_DISGUISES = (b"\0", b"\\u")


class Patients:
    def __init__(self, record_ids: Collection[str]) -> None:
        self.ids = {record_id.strip(PADDING) for record_id in record_ids} - {""}
        if not self.ids:
            raise InputError("Name at least one record id.")
        # Every format and encoding writes these characters as they are.
        is_plain = all(re.fullmatch(r"[\w.:-]+", record_id, re.ASCII) for record_id in self.ids)
        self._can_search = is_plain and len(self.ids) <= _MAX_SEARCHED

    def has(self, value: object) -> bool:
        """Whether a value from JSON is one of the ids, or is a list or an object that holds one."""
        if isinstance(value, dict | list):
            return self.are_mentioned_in(json.dumps(value))
        return str(value).strip(PADDING) in self.ids

    def are_mentioned_in(self, text: str) -> bool:
        """Whether a text has one of the ids as a word of its own."""
        return self._mention.search(re.sub(r"\\[nrt]", " ", text)) is not None

    def may_be_in(self, data: bytes) -> bool:
        """False only where a search of the bytes shows that no id is there."""
        return not self._can_search or any(mark in data for mark in (*_DISGUISES, *map(str.encode, self.ids)))

    def may_be_in_copy(self, inbox: Inbox, name: str | None) -> bool:
        """Search a file or folder of our own. Users' files and absent ones count as free of the patients."""
        if name is None or not inbox.is_staged(name):
            return False
        try:
            parts = inbox.files_of(name)
        except InputError:
            return False
        try:
            return any(
                self.may_be_in(part.encode()) or self._may_be_in_file(inbox, f"{name}/{part}")
                for part in parts or [""]
            )
        except InputError:
            return True

    def _may_be_in_file(self, inbox: Inbox, name: str) -> bool:
        with inbox.open(name) as file:
            overlap = max(map(len, self.ids)) + 1
            blocks = (file.read_at(8 * MIB + overlap, start) for start in range(0, file.size(), 8 * MIB))
            return any(map(self.may_be_in, blocks))

    @cached_property
    def _mention(self) -> re.Pattern[str]:
        escaped = {
            json.dumps(text, ensure_ascii=ascii_)[1:-1] for text in self.ids for ascii_ in (True, False)
        }
        spellings = self.ids | escaped | {text.replace("/", "\\/") for text in escaped}
        return re.compile(rf"(?<![^\W_])(?:{'|'.join(map(re.escape, spellings))})(?![^\W_])")
