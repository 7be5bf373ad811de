"""A decision's options, each judged one move deep from what the deciding seat knows.

An option is a bird, a perch and a second bird: the one kept after a play, or the other of a final choice.
`games` is an array, so that a game can be copied: each option is tried on the place after the game's own.
"""

from piepmatz_engine.bots.master import rules
from piepmatz_engine.bots.master.compiling import Record, compiled
from piepmatz_engine.bots.master.features import describe
from piepmatz_engine.bots.master.flocks import COUNT, PAIRS, POINTS, VALUE
from piepmatz_engine.bots.master.network import chance, evaluate
from piepmatz_engine.bots.position import NO_BIRD
from piepmatz_engine.rulesets import PAIR_POINTS

PLAY, KEEP, SCARE, DRAW, FINISH = range(5)
#: The places in `games`.
PLAYING, TRYING = 0, 1


@compiled
def list_options(game: Record, phase: int, judge: Record) -> int:
    """Of a play or a draw. Returns how many there are."""
    count, hand = 0, game.hands[game.seat]
    if phase == DRAW:
        for index in range(game.bird_row[-1]):
            count = _note(judge, count, game.bird_row[index], 0, NO_BIRD)
        return _note(judge, count, NO_BIRD, 0, NO_BIRD) if game.bird_deck[-1] else count
    for perch in range(game.perch_count):
        gap = -rules.lead(game.perches[perch])
        for index in range(hand[-1]):
            bird, before = hand[index], count
            for other in range(hand[-1]):
                if other != index and VALUE[hand[other]] <= VALUE[bird] <= gap:
                    count = _note(judge, count, bird, perch, hand[other])
            if count == before:
                count = _note(judge, count, bird, perch, NO_BIRD)
    return count


@compiled
def _note(judge: Record, count: int, bird: int, perch: int, second: int) -> int:
    judge.options[count, 0], judge.options[count, 1], judge.options[count, 2] = bird, perch, second
    return count + 1


@compiled
def judge_options(games: Record, phase: int, count: int, judge: Record, inputs: Record) -> int:
    """Fills in the margins and the chances. Returns the index of the best margin."""
    best = 0
    for index in range(count):
        describe_option(games, phase, judge.options[index], inputs)
        margin, log_odds = evaluate(judge, inputs, games[PLAYING])
        judge.margins[index], judge.chances[index] = margin, chance(log_odds)
        if margin > judge.margins[best]:
            best = index
    return best


@compiled
def describe_option(games: Record, phase: int, option: Record, inputs: Record) -> None:
    """The game after the option, as far as the seat can foresee it."""
    games[TRYING] = games[PLAYING]
    game = games[TRYING]
    if phase != DRAW:
        take_option(game, phase, option, True)
    elif option[0] != NO_BIRD:
        rules.push(game.hands[game.seat], option[0])
        rules.remove(game.bird_row, option[0])
    describe(game, game.seat, int(phase == DRAW and option[0] == NO_BIRD), inputs)


@compiled
def take_option(game: Record, phase: int, option: Record, foresee: bool) -> None:
    if phase == DRAW:
        rules.draw(game, option[0])
    elif phase == KEEP:
        rules.keep(game, option[0])
    elif phase == SCARE:
        rules.toggle(game, game.seat, option[0])
    else:
        rules.play(game, option[0], option[1])
        rules.keep(game, option[2])
    while rules.follow_chain(game, foresee):
        rules.toggle(game, game.seat, _least_needed(game))


@compiled
def _least_needed(game: Record) -> int:
    """For a crow. A rule of thumb is enough here: a crow that the bot really meets gets a search."""
    flocks, most, cheapest, choice = game.flocks[game.seat], 0, 1000, 0
    for species in range(game.species):
        most = max(most, COUNT[flocks[species]])
    for species in range(game.species):
        flock, rival = flocks[species], 0
        for other in range(game.players):
            rival = max(rival, COUNT[game.flocks[other, species]] * (other != game.seat))
        for bird in range(12 if COUNT[flock] == most else 0):
            if flock >> bird & 1:
                rest = flock ^ 1 << bird
                loss = PAIR_POINTS * (PAIRS[game.rules, flock] - PAIRS[game.rules, rest])
                loss += POINTS[game.rules, flock] * (most >= rival) - POINTS[game.rules, rest] * (
                    most > rival
                )
                if loss < cheapest:
                    cheapest, choice = loss, 12 * species + bird
    return choice


@compiled
def finish(games: Record, decided_seat: int, decided: Record) -> None:
    """Each seat adds the two birds that score most against the open collections, unless it has `decided`."""
    games[TRYING] = games[PLAYING]
    before = games[TRYING]
    for seat in range(before.players):
        hand, best, first, second = before.hands[seat], -1e9, decided[0], decided[2]
        for one in range(hand[-1] * (seat != decided_seat)):
            for other in range(one):
                _toggle_two(before, seat, hand[one], hand[other])
                margin = rules.margin(before, seat)
                if margin > best:
                    best, first, second = margin, hand[one], hand[other]
                _toggle_two(before, seat, hand[one], hand[other])
        _toggle_two(games[PLAYING], seat, first, second)


@compiled
def _toggle_two(game: Record, seat: int, one: int, other: int) -> None:
    rules.toggle(game, seat, one)
    rules.toggle(game, seat, other)
