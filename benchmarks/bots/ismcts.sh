#!/bin/sh
# `hard` and `master` against OpenSpiel's ISMCTS, which gets the same time for a move and then ten times as much.
# A line of JSON for each match. Arguments go to `piepmatz arena`, and replace the options here: --games 100.
# It needs the extra `openspiel`. A game costs about 70 times ISMCTS's time for a move.
set -eu
for level in hard master; do
    ${PIEPMATZ:-piepmatz} arena "$level@0.02" ismcts@0.02 --games 20 --seed 1010 --json "$@"
    ${PIEPMATZ:-piepmatz} arena "$level@0.02" ismcts@0.2 --games 10 --seed 1010 --json "$@"
done
