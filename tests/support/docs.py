"""The examples in the docs, for tests to run."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", (ROOT / page).read_text(), re.DOTALL | re.MULTILINE)


def block(page, language, containing):
    (found,) = [text for text in blocks(page, language) if containing in text]
    return found


def commands(text):
    """Return the riskqueue commands in a block of shell, as typed after `riskqueue` and without comments."""
    return re.findall(r"^riskqueue (.*?)(?: +# .*)?$", text.replace("\\\n", ""), re.MULTILINE)
