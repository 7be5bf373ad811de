"""The recipe of docs/rules.md, followed here with nothing of the engine's, not even the `hmac` module."""

from hashlib import sha256

from piepmatz_engine.chance import commitment
from piepmatz_engine.dealing import deal
from tests.support.games import decisions, every_table

SPECIES = ["sparrow", "blackbird", "greenfinch", "chaffinch", "bullfinch", "yellowhammer"]


def number(secret, label, k, n):
    inner, outer = (bytes(byte ^ pad for byte in secret.ljust(64, b"\0")) for pad in (0x36, 0x5C))
    return int(sha256(outer + sha256(inner + f"{label}:{k}".encode()).digest()).hexdigest(), 16) % n


def shuffle(secret, label, items):
    items = list(items)
    for i in reversed(range(1, len(items))):
        j = number(secret, label, i, i + 1)
        items[j], items[i] = items[i], items[j]
    return tuple(items)


@every_table
def test_anybody_can_recompute_the_deal(rules, players):
    small = (rules, players) == ("tabletop", 2)
    ids = [f"{kind}-{sex}{value}" for kind in SPECIES[: 6 - small] for sex in "mf" for value in "123456"]
    ones, twos, threes = (9, 8, 9) if small else (10, 10, 10)
    pests = ("crow",) * (3 - small) + ("squirrel",) * 3
    for secret in (sha256(bytes([byte])).digest() for byte in range(5)):
        seeds = shuffle(secret, "seeds", [1] * ones + [2] * twos + [3] * threes)

        dealt = deal(secret, players, rules)

        assert dealt.seed_row == seeds[:4]
        assert dealt.seed_deck == shuffle(secret, "feeder", seeds[4:] + pests)
        from_the_top = dealt.perches + sum(dealt.hands, ()) + dealt.bird_row + dealt.bird_deck
        assert from_the_top == shuffle(secret, "birds", sorted(ids))
        assert dealt.start_seat == number(secret, "start", 0, players)


def test_anybody_can_recompute_what_the_squirrels_took():
    labels = set()
    for game, log, seat, _, events, _ in decisions("basic", 2):
        squirrels, seeds = sum(event.type == "seeds_stolen" for event in log), list(game.seats[seat].seeds)
        for event in events:
            if event.type in ("seed_taken", "seed_drawn"):
                seeds.append(event.value)
            elif event.type == "seeds_stolen":
                labels.add(label := f"squirrel{squirrels}")
                shuffled = shuffle(bytes.fromhex(game.secret), label, sorted(seeds))
                assert event.values == shuffled[:2]
                squirrels, seeds = squirrels + 1, list(shuffled[2:])

    assert labels == {"squirrel0", "squirrel1", "squirrel2"}


def test_the_commitment_is_the_sha256_of_the_secrets_bytes():
    assert commitment(bytes(32)) == "66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925"
