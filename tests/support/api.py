"""A client in the words of the game, the same for an app in this process and for a real server."""

import httpx

from tests.support import contract

ZERO_SECRET = "00" * 32
NAMES = ("Wren", "Robin", "Jay", "Lark")


def ok(response, status=200):
    assert response.status_code == status, response.text
    return response.json() if response.content else None


def refused(response):
    """The problem's status and code."""
    assert response.headers["Content-Type"] == "application/problem+json", response.text
    return response.status_code, response.json()["code"]


class Caller:
    """Makes requests, with a token or without."""

    def __init__(self, client, token=None):
        self.client = client
        self.token = token

    def request(self, method, path, *, key=None, headers=None, **options):
        own = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        own |= {"Idempotency-Key": key} if key else {}
        return self.client.request(method, path, headers=own | (headers or {}), **options)

    def get(self, path, headers=None, **params):
        return self.request("GET", path, params=params, headers=headers)

    def post(self, path, body=None, **options):
        return self.request("POST", path, json=body, **options)

    def patch(self, path, body):
        return self.request("PATCH", path, json=body)

    def delete(self, path):
        return self.request("DELETE", path)

    def state(self, game_id, **params):
        return ok(self.get(f"/v1/games/{game_id}/state", **params))

    def events(self, game_id, after=0):
        return ok(self.get(f"/v1/games/{game_id}/events", after=after, limit=1000))["items"]


class Player(Caller):
    def __init__(self, client, credentials):
        super().__init__(client, credentials["token"])
        self.credentials = credentials
        self.id = credentials["id"]
        self.name = credentials["name"]

    def on(self, api):
        """The same player at another server."""
        return Player(api.client, self.credentials)

    def create(self, players=2, **terms):
        return ok(self.post("/v1/games", {"players": players, **terms}), 201)

    def join(self, game):
        return ok(
            self.post("/v1/games/join", {"invite_code": game["invite_code"], "accept_fixed_deal": True})
        )

    def send(self, state, *moves, key=None):
        """Sends the moves, by default the first legal one, and returns the response."""
        body = {"expected_version": state["version"], "moves": list(moves or state["legal_moves"][:1])}
        return self.post(f"/v1/games/{state['id']}/moves", body, key=key)

    def move(self, game_id, *moves):
        return ok(self.send(self.state(game_id), *moves))

    def take_turn(self, game_id, choose=lambda moves: moves[0]):
        """Moves for as long as the game waits for this player, and returns their state then."""
        state = self.state(game_id)
        while state["legal_moves"]:
            state = ok(self.send(state, choose(state["legal_moves"])))["state"]
        return state


class Api(Caller):
    """Has no token. Every answer that it or its players get is checked against the OpenAPI document."""

    @classmethod
    def inside(cls, app):
        return cls._with(transport=httpx.WSGITransport(app), base_url="http://localhost")

    @classmethod
    def at(cls, url):
        return cls._with(base_url=url, timeout=60, trust_env=False, verify=False)

    @classmethod
    def _with(cls, **options):
        return cls(httpx.Client(event_hooks={"response": [contract.check]}, **options))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.client.close()

    def sign_up(self, name="Wren", **more):
        return Player(self.client, ok(self.post("/v1/players", {"name": name, **more}), 201))

    def table(self, players=2, deal_secret=ZERO_SECRET, **terms):
        """A running game's id, and its people in seat order. With two on the zero secret, seat 1 starts."""
        people = [self.sign_up(name) for name in NAMES[: players - len(terms.get("bots", ()))]]
        game = people[0].create(players, deal_secret=deal_secret, **terms)
        for guest in people[1:]:
            guest.join(game)
        return game["id"], people


def play_until(game_id, people, phase=None, choose=lambda moves: moves[0]):
    """Plays a game of people up to a phase, by default to its end, and returns the last state seen."""
    state = people[0].state(game_id)
    while state["phase"] != phase:
        if not state["legal_moves"]:
            state = people[state["waiting_for"][0]].state(game_id)
        state = ok(people[state["you"]].send(state, choose(state["legal_moves"])))["state"]
    return state
