"""Turns the trainer's raw floats into a module of the engine: export.py FLOATS RULES PLAYERS [WIDTH]."""

import struct
import sys
import textwrap
import zlib
from array import array
from base64 import b64encode
from pathlib import Path

POINT = 128  # as in piepmatz_engine.bots.lanes, which cannot be imported while its weights are missing
WEIGHTS = Path(__file__).parents[3] / "engine" / "piepmatz_engine" / "bots" / "weights"


def export(floats: str, rules: str, players: str, width: str = "64") -> None:
    weights = [round(weight * POINT) for weight in array("f", Path(floats).read_bytes())]
    packed = b64encode(zlib.compress(struct.pack(f"<{len(weights)}h", *weights), 9)).decode()
    (WEIGHTS / f"{rules}{players}.py").write_text(
        f'"""Weights for `{rules}` with {players} players. Written by benchmarks/bots/training/fit.sh."""\n\n'
        f'WIDTH = {width}\nROWS = """\n{textwrap.fill(packed, 108)}\n"""\n'
    )


if __name__ == "__main__":
    export(*sys.argv[1:])
