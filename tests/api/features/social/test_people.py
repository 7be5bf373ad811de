from datetime import timedelta

from piepmatz_api.features.social.store import people as store
from tests.support.api import ok, refused
from tests.support.people import block, ids, pages


def test_a_name_is_found_as_people_type_it(api):
    names = ["Zoë", "Zoe Ann", "ZOEY", "Søren", "Straße", "Иван", "참새", "100%", "Mr. Zoe"]
    me, *_ = players = [api.sign_up(name) for name in names]

    def found(q):
        return [each["name"] for each in ok(me.get("/v1/players", q=q))["items"]]

    assert found("zoe") == found(" ZOË ") == found("zoe\u0308") == names[:3]
    for q, name in {"zoeann": 1, "zoe  a": 1, "sor": 3, "STRASS": 4, "ИВ": 5, "참": 6, "100%": 7}.items():
        assert found(q) == [names[name]]
    assert found("%") == found("_") == found("#") == found("\u0301") == []
    ok(players[1].patch("/v1/me", {"name": "Élise"}))
    assert (found("eli"), found("zoe")) == (["Élise"], ["Zoë", "ZOEY"])
    assert refused(me.get("/v1/players")) == refused(me.get("/v1/players", q="a", cursor="x"))
    assert refused(api.get("/v1/players", q="zoe")) == (401, "unauthenticated")


def test_a_tag_is_found_as_people_type_it_and_comes_before_a_name_that_copies_it(api, sql):
    wren, copy = api.sign_up(), api.sign_up("0a1b2c3")
    sql("UPDATE players SET tag = '0A1B2C3' WHERE id = %s", wren.id)

    for q in ("#0A1B2C3", "# 0a1b2c3", "Wren#0A1B2C3", "Wren (#0A1B2C3)", "#OAlB2C3", "\uff030A1B2C3"):
        assert ids(copy, "/v1/players", q=q) == [wren.id]
    assert pages(copy, "/v1/players", q="0A1B2C3", limit=1) == [[wren.id], [copy.id]]


def test_namesakes_are_paged_without_loss(api):
    players = [api.sign_up("Wren") for _ in range(3)]
    assert pages(players[0], "/v1/players", q="w", limit=1) == [
        [each] for each in sorted(p.id for p in players)
    ]


def test_opponents_are_those_played_lately_and_each_is_listed_once(api, people, clock, monkeypatch):
    wren, robin, jay, lark = people
    for other in (robin, jay, robin):
        clock.now += timedelta(seconds=1)
        other.join(game := wren.create())
        ok(other.post(f"/v1/games/{game['id']}/resign"))
        ok(wren.post(f"/v1/games/{game['id']}/resign"))
    clock.now += timedelta(seconds=1)
    lark.join(wren.create())
    api.sign_up().join(wren.create(3))
    wren.create(bots=["easy"])

    assert pages(wren, "/v1/me/opponents", limit=2) == [[lark.id, robin.id], [jay.id]]
    monkeypatch.setattr(store, "RECENT_GAMES", 1)
    block(wren, lark)
    assert (ids(wren, "/v1/me/opponents"), ids(lark, "/v1/me/opponents")) == ([robin.id], [wren.id])


def test_opponents_come_in_the_same_order_however_short_the_pages_are(api, people, clock):
    wren, robin, jay, lark = people
    (first := api.sign_up()).join(wren.create())
    clock.now += timedelta(seconds=1)
    lark.join(wren.create())
    for other in (jay, *[robin] * 4):
        clock.now += timedelta(seconds=1)
        other.join(game := wren.create())
        ok(other.post(f"/v1/games/{game['id']}/resign"))
        ok(wren.post(f"/v1/games/{game['id']}/resign"))

    assert pages(wren, "/v1/me/opponents", limit=1) == [[robin.id], [jay.id], [lark.id], [first.id]]


def test_a_programs_account_is_marked_at_every_table(people):
    wren, robin, _, _ = people
    ok(robin.patch("/v1/me", {"kind": "bot"}))
    joined = robin.join(game := wren.create(4, bots=["easy"]))

    past = wren.state(game["id"], at=joined["version"])
    for shown in (joined, past, ok(wren.get("/v1/me/games"))["items"][0]):
        assert [seat["kind"] for seat in shown["seats"]] == ["person", "bot", None, None]
