"""Browsers and apps. Each sends the requests that the pages' scripts or the SDKs' `watch` would send."""

import asyncio
import html
import re
import secrets

import aiohttp

WAIT = 25
LIVE = {"players": 2, "turn_seconds": 60}


class Device:
    def __init__(self, url, address, tally):
        self.tally, self.game_id = tally, None
        #: The moves that the screen offers.
        self.choices, self.is_over = [], False
        # Less than the server's time for an idle connection, so that no request runs into a closing one.
        connector = aiohttp.TCPConnector(keepalive_timeout=8)
        self.session = aiohttp.ClientSession(
            url,
            connector=connector,
            headers={"X-Forwarded-For": address},
            cookie_jar=aiohttp.DummyCookieJar(),
            raise_for_status=True,
        )

    async def sign_up(self):
        self.token = (await self.api("POST", "/v1/players", json={"name": "Wren"}))["token"]
        self.session.headers.update(self.credentials())

    def credentials(self):
        return {"Authorization": f"Bearer {self.token}"}

    async def api(self, method, path, headers=None, **options):
        key = {"Idempotency-Key": secrets.token_hex(18)} if method == "POST" else {}
        response = await self.request(method, path, headers=key | (headers or {}), **options)
        return await response.json() if response.content_type == "application/json" else None

    async def request(self, method, path, **options):
        response = await self.session.request(method, path, **options)
        self.tally.requests += 1 + len(response.history)
        await response.read()
        return response


class App(Device):
    kind = "app"

    async def open(self, game_id):
        self.game_id = game_id
        self._show(await self.api("GET", self._at("state")))

    async def await_news(self):
        if (await self.api("GET", self._at(f"events?after={self._version}&wait={WAIT}")))["items"]:
            await self.open(self.game_id)
            self.tally.note_arrival("news", self)

    async def move(self, choice):
        body = {"expected_version": self._version, "moves": [choice]}
        self._show((await self.api("POST", self._at("moves"), json=body))["state"])

    async def listen_to_chat(self):
        newest = 0
        while True:
            page = await self.api("GET", self._at(f"messages?after={newest}&wait={WAIT}"))
            newest = page["items"][-1]["number"] if page["items"] else newest

    async def say(self, phrase):
        await self.api("POST", self._at("messages"), json={"phrase": phrase})

    async def go_home(self):
        self._cursor = (await self.api("GET", "/v1/me/changes"))["next"]

    async def stay_at_home(self):
        while True:
            self._cursor = (await self.api("GET", f"/v1/me/changes?cursor={self._cursor}&wait={WAIT}"))[
                "next"
            ]

    async def seek(self):
        seek = await self.api("POST", "/v1/seeks", json=LIVE | {"rated": True})
        while seek["status"] == "open":
            seek = await self.api("GET", f"/v1/seeks/{seek['id']}?wait={WAIT}")
        return seek["game_id"]

    async def challenge(self, level):
        return (await self.api("POST", "/v1/games", json=LIVE | {"bots": [level]}))["id"]

    def _at(self, path):
        return f"/v1/games/{self.game_id}/{path}"

    def _show(self, state):
        self._version, self.choices = state["version"], state["legal_moves"]
        self.is_over = state["status"] != "playing"


class PollingApp(App):
    """It parks no request for the game, and asks for the state every two seconds."""

    _etag = '"none"'

    async def await_news(self):
        await asyncio.sleep(2)
        response = await self.request("GET", self._at("state"), headers={"If-None-Match": self._etag})
        if response.status == 200:
            self._etag = response.headers["ETag"]
            self._show(await response.json())


class Browser(Device):
    """It has the static files in its cache."""

    kind = "browser"

    def credentials(self):
        """The header is for what the benchmark sets up through the API."""
        return super().credentials() | {"Cookie": f"piepmatz_token={self.token}"}

    async def open(self, game_id):
        self.game_id = game_id
        await self._load("GET", f"/games/{game_id}")

    async def await_news(self):
        """The others' turn comes a picture at a time."""
        if is_behind := " data-behind" in self._page:
            await asyncio.sleep(0.75)
        if await self._load("GET", f"{self._find('data-next')}&wait={WAIT}&paced=1") and not is_behind:
            self.tally.note_arrival("news", self)

    async def move(self, choice):
        """Ends when the page after the redirect has arrived."""
        fields = [("move", choice), ("expected_version", self._find("data-version")), ("paced", "1")]
        cards = re.findall(r'name="cards" value="([^"]+)"', self._page)[:2]
        await self._submit(f"/games/{self.game_id}/move", [*fields, *(("cards", card) for card in cards)])

    async def listen_to_chat(self):
        path, query = f"/games/{self.game_id}/chat/news", ""
        while True:
            if newest := re.search(
                r'data-newest="(\d+)"', await (await self.request("GET", path + query)).text()
            ):
                query = f"?after={newest[1]}&wait={WAIT}"

    async def say(self, phrase):
        await self.request("POST", f"/games/{self.game_id}/chat", data=self._form([("phrase", phrase)]))

    async def go_home(self):
        await self._load("GET", "/")

    async def stay_at_home(self):
        while True:
            await asyncio.sleep(20)
            await self.go_home()

    async def seek(self):
        path = await self._submit("/", [("against", "live"), ("players", "2")])
        while path.startswith("/seeks/"):
            if not await (await self.request("GET", f"{path}/next?wait={WAIT}")).read():
                path = await self._load("GET", path)
        return path.removeprefix("/games/")

    async def challenge(self, level):
        path = await self._submit("/", [("against", "bots"), ("players", "2"), ("bot", level)])
        return path.removeprefix("/games/")

    def _form(self, fields):
        return [
            *fields,
            ("csrf_token", self._find('name="csrf_token" value')),
            ("nonce", secrets.token_hex(8)),
        ]

    async def _submit(self, path, fields):
        return await self._load("POST", path, data=self._form(fields))

    async def _load(self, method, path, **options):
        """Shows the page and returns its path, or None if there is no news."""
        response = await self.request(method, path, **options)
        # A refused form leads back to the page, with its reason in a cookie.
        for redirect in response.history:
            if notice := redirect.cookies.get("piepmatz_notice"):
                raise aiohttp.ClientError(f"{path} was refused: {notice.value}")
        if response.status == 204:
            return None
        self._page = await response.text()
        self.choices = re.findall(r'name="move" value="([^"]+)"', self._page)
        self.is_over = 'class="table ' not in self._page
        return response.url.path

    def _find(self, attribute):
        return html.unescape(re.search(f'{attribute}="([^"]*)"', self._page)[1])
