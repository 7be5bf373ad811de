"""The people of the evening. Each plays one game for two after another, with a while at home in between."""

import asyncio
import ipaddress
import itertools
import random
import time
from contextlib import suppress

import aiohttp

from benchmarks.evening.devices import LIVE, App, Browser, PollingApp
from piepmatz_api.features.games.unit_of_work import change_as_server
from piepmatz_engine import legal_moves
from piepmatz_engine.match.playing import move_as_bot, move_as_person
from tests.support import push

#: Three tables of two people for each three people against a bot.
OPPONENTS = (None, "easy", None, "normal", None, "hard")
THINKING_SECONDS, HOME_SECONDS = (2, 12), (10, 50)
#: Of the apps, of the people, and of the moves at a table with somebody else.
POLLING_SHARE, PUSH_SHARE, CHAT_SHARE = 0.2, 0.5, 0.05
ARRIVING_SECONDS = 5
_MOVES_A_GAME = 80


class Crowd:
    def __init__(self, url, ctx, push_url, tally, browser_share):
        self.devices, self._tasks, self._browser_share = [], [], browser_share
        self._url, self._ctx, self._push_url, self._tally = url, ctx, push_url, tally
        self._rng, self._opponents = random.Random(0), itertools.cycle(OPPONENTS)

    async def warm_up(self):
        """Shows every page a few times, since a web worker compiles a template on its first use."""

        async def look_around(device):
            await device.go_home()
            await device.open(await device.seek())
            await device.say("good_luck")
            await _for(1, device.listen_to_chat())
            with suppress(aiohttp.ClientResponseError):  # the opponent was first
                await device.api("POST", f"/v1/games/{device.game_id}/resign")
            await device.open(device.game_id)
            await device.challenge("hard")

        await asyncio.gather(*[look_around(await self._arrive(kind)) for kind in [Browser] * 10 + [App] * 2])

    async def grow_to(self, size):
        """Newcomers are somewhere in the middle of a game, as if the evening had been going for a while."""
        tables = []
        while len(self._tasks) + len(tables) < size:
            level = next(self._opponents)
            host = await self._arrive(self._some_device())
            if level:
                game = await host.api("POST", "/v1/games", json=LIVE | {"bots": [level]})
                tables.append((host, level, game["id"]))
            else:
                game = await host.api("POST", "/v1/games", json=LIVE | {"rated": True})
                guest = await self._arrive(self._some_device())
                await guest.api("POST", "/v1/games/join", json={"invite_code": game["invite_code"]})
                tables += [(host, None, game["id"]), (guest, None, game["id"])]
            await asyncio.to_thread(change_as_server, self._ctx, game["id"], self._play_ahead)
        self._tasks += [asyncio.create_task(self._spend_evening(*each)) for each in tables]

    async def leave(self):
        for task in self._tasks:
            task.cancel()
        outcomes = await asyncio.gather(*self._tasks, return_exceptions=True)
        for device in self.devices:
            await device.session.close()
        if crashes := [each for each in outcomes if isinstance(each, Exception)]:
            raise crashes[0]

    def _some_device(self):
        if self._rng.random() < self._browser_share:
            return Browser
        return PollingApp if self._rng.random() < POLLING_SHARE else App

    async def _arrive(self, kind):
        number = len(self.devices)
        # Only a header: the server takes the benchmark for its proxy, and limits each address by itself.
        address = ipaddress.ip_address("198.18.0.1") + number
        self.devices.append(device := kind(self._url, str(address), self._tally))
        await device.sign_up()
        if self._rng.random() < PUSH_SHARE:
            subscription = push.Browser().subscription(f"{self._push_url}/{number}")
            await device.api(
                "PUT", "/v1/me/push-address", json={"service": "webpush", "address": subscription}
            )
        return device

    def _play_ahead(self, _change, draft):
        for _ in range(self._rng.randrange(_MOVES_A_GAME)):
            if (match := draft.match).is_over:
                break
            seat = match.game.waiting_for[0]
            moves = [self._rng.choice(legal_moves(match.game, seat))]
            if player_id := match.chairs[seat].player_id:
                move_as_person(draft, player_id, match.version, moves)
            else:
                move_as_bot(draft, seat, match.version, moves)

    async def _spend_evening(self, device, level, game_id):
        await asyncio.sleep(self._rng.uniform(0, ARRIVING_SECONDS))
        while True:
            try:
                if game_id is None:
                    await device.go_home()
                    await _for(self._rng.uniform(*HOME_SECONDS), device.stay_at_home())
                    game_id = await (device.challenge(level) if level else device.seek())
                await self._sit_at(device, level, game_id)
                game_id = device.game_id = None  # or the next game's first push would be timed from this one
            except* (aiohttp.ClientError, TimeoutError) as errors:
                self._tally.failures += errors.exceptions
                await asyncio.sleep(1)

    async def _sit_at(self, device, level, game_id):
        await device.open(game_id)
        async with asyncio.TaskGroup() as tasks:
            listening = None if level else tasks.create_task(device.listen_to_chat())
            while not device.is_over:
                if device.choices:
                    await self._decide(device, level)
                else:
                    await device.await_news()
            if listening:
                listening.cancel()

    async def _decide(self, device, level):
        await _for(self._rng.uniform(*THINKING_SECONDS), _follow(device))
        if not device.choices:
            return
        with self._tally.timing_move(device):
            await device.move(self._rng.choice(device.choices))
        if level and type(device) is App and not (device.choices or device.is_over):
            await self._time_bot(device, level)
        if not level and self._rng.random() < CHAT_SHARE:
            await device.say("good_luck")

    async def _time_bot(self, device, level):
        moved = time.perf_counter()
        while not (device.choices or device.is_over):
            await device.await_news()
        self._tally.waits[level].append(time.perf_counter() - moved)


async def _follow(device):
    while not device.is_over:
        await device.await_news()


async def _for(seconds, work):
    """Hangs up on whatever request is parked when the time is over."""
    with suppress(TimeoutError):
        await asyncio.wait_for(work, seconds)
