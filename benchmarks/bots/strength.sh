#!/bin/sh
# The bots' strength: a line of JSON for each match, the cheap ones first. Arguments go to `piepmatz arena`.
# It takes about four hours of processor time. Tuning uses seeds below 1000, so these deals are new to the bots.
set -eu
options=$*
on_both() {
    for rules in basic tabletop; do
        ${PIEPMATZ:-piepmatz} arena "$@" --rules $rules --json $options
    done
}

on_both normal random --games 1000 --seed 1001
on_both normal easy --games 1000 --seed 1002
on_both normal greedy --games 400 --seed 1003
on_both hard greedy --games 400 --seed 1004 --seconds 0.01
on_both hard montecarlo --games 400 --seed 1005 --seconds 0.01
# With no --seconds, `hard` thinks as long as it does on an idle server.
on_both hard normal --games 400 --seed 1006
on_both hard normal normal normal --games 400 --seed 1007
on_both master hard hard hard --games 60 --seed 1011
on_both master hard --games 1000 --seed 1009
# What more time brings, on the same deals.
on_both hard normal --games 400 --seed 1006 --seconds 0.5
