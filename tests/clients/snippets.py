"""The code in the docs, as files. A block says in its fence where it belongs: ```ts app.ts"""

import re
import sys
from collections import defaultdict
from pathlib import Path

PAGES = [Path(__file__).parents[2] / "docs" / name for name in ("sdks.md", "mobile.md")]


def blocks():
    """Each one's language, file name and code."""
    fenced = re.compile(r"^```(\w*) ?(\S*)\n(.*?)^```$", re.DOTALL | re.MULTILINE)
    return [block for page in PAGES for block in fenced.findall(page.read_text(encoding="utf-8"))]


def files():
    joined = defaultdict(str)
    for _, name, code in blocks():
        if name:
            joined[name] += code
    return dict(joined)


if __name__ == "__main__":
    for name, code in files().items():
        Path(sys.argv[1], name).write_text(code, encoding="utf-8")
