#!/bin/sh
# Trains the judge for one table by self-play and writes its weights into the engine. Needs a C compiler.
# Usage: fit.sh RULES PLAYERS [GAMES [FOLDER]]
set -eu
usage="usage: fit.sh basic|tabletop 2|3|4 [GAMES [FOLDER]]"
case "${1-} ${2-}" in
    "basic "[234]) tabletop=0 ;;
    "tabletop "[234]) tabletop=1 ;;
    *) echo "$usage" >&2; exit 2 ;;
esac
here=$(dirname "$0")
folder=${4-$here/../../../engine/piepmatz_engine/bots/weights}
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

"${CC:-cc}" -O3 -march=native -ffast-math -DPLAYERS="$2" -DTABLETOP=$tabletop "$here/train.c" -o "$work/train" -lm
# The learning rate falls from the first number to the second. The third is TD's lambda.
"$work/train" "$work/floats" "${3-1000000}" 0.003 0.0001 0.7
python3 "$here/export.py" "$work/floats" "$folder/$1$2.py"
