import ast
import sys
from pathlib import Path

import piepmatz_engine

CLOCK_AND_IO = {"time", "os", "sys", "io", "pathlib", "socket", "subprocess", "logging", "secrets"}


def test_the_engine_imports_only_the_standard_library_and_none_of_its_clocks_or_io():
    imported = set()
    for source in Path(piepmatz_engine.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(source.read_bytes())):
            if isinstance(node, ast.Import):
                imported |= {alias.name.partition(".")[0] for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and not node.level:
                imported.add(node.module.partition(".")[0])

    assert imported - (sys.stdlib_module_names - CLOCK_AND_IO) == {"piepmatz_engine"}
