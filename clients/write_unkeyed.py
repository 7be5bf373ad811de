"""write_unkeyed.py LANGUAGE <DOCUMENT: prints a source file that says which POSTs take no key.

A layer must not repeat those after a lost response, as the server would act twice.
"""

import json
import re
import sys

SOURCES = {
    "python": 'UNKEYED_POSTS = r"{pattern}"',
    "kotlin": 'package piepmatz.client\n\ninternal val UNKEYED_POSTS = Regex("""{pattern}""")',
    "dart": "final unkeyedPosts = RegExp(r'{pattern}');",
}

document = json.load(sys.stdin)
unkeyed = [
    re.sub(r"\{\w+\}", "[^/]+", path)
    for path, item in document["paths"].items()
    if "post" in item
    and all(each["name"] != "Idempotency-Key" for each in item["post"].get("parameters", ()))
]
print(SOURCES[sys.argv[1]].format(pattern=f"({'|'.join(unkeyed) or '(?!)'})$"))
