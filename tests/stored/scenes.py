"""What a dump holds: a game in every phase and status, and a row of everything else that is stored."""

import re
from dataclasses import replace
from datetime import timedelta

from piepmatz_api.features.accounts import links
from piepmatz_api.features.accounts.callers import Caller
from piepmatz_api.features.admin import administration, notices
from piepmatz_api.features.games import deadlines, packing
from piepmatz_api.features.ratings import rebuilding
from piepmatz_api.features.tournaments import rounds
from tests.support import daily
from tests.support.alerts import SITE, deliver
from tests.support.api import ok, play_until
from tests.support.authenticator import Authenticator
from tests.support.chat import chat, say
from tests.support.people import block, follow, report
from tests.support.ratings import beats, seek
from tests.support.reviews import work_out_quickly
from tests.support.tournaments import organise
from tests.support.work import catch_up


class Scenes:
    def __init__(self, api, ctx, clock, mailbox, receiver):
        self.api, self.ctx, self.clock, self.mailbox, self.receiver = api, ctx, clock, mailbox, receiver
        self.people = [api.sign_up(name) for name in ("Wren", "Robin", "Zaunkönig", "참새")]
        self.games = {}
        #: What Wren reads, apart from the games' states.
        self.paths = [f"/v1/me/{part}" for part in ("passkeys", "following", "blocks", "privacy", "alerts")]

    def play(self):
        self._paused()
        self._packed_and_reviewed()
        self._daily()
        self._tournament()
        self._lobby()
        self._finished_with_a_rematch()
        self._aborted()
        self._in_each_phase()
        self._with_a_bot_to_move()
        self._people()
        self._accounts()
        self._last_move()

    def seen(self):
        wren = self.people[0]
        return {
            "time": self.clock.now.isoformat(),
            "players": {name: each.id for name, each in zip("abcd", self.people, strict=True)},
            "recovery_code": wren.credentials["recovery_code"],
            "retry": self.retry,
            "responses": {path: ok(wren.get(path)) for path in self.paths},
            "games": [{"scene": scene, "state": wren.state(each)} for scene, each in self.games.items()],
        }

    def event_types(self):
        return {event["type"] for each in self.games.values() for event in self.people[0].events(each)}

    def _table(self, scene, people, deal=0, **terms):
        game = people[0].create(len(people), deal_secret=f"{deal:064x}", **terms)
        for guest in people[1:]:
            guest.join(game)
        self.games[scene] = game["id"]
        return game["id"]

    def _paused(self):
        wren, robin = self.people[:2]
        game_id = self._table("paused", [wren, robin], turn_seconds=60)
        for comes_back in (True, False):
            while not wren.state(game_id)["paused"]:
                self.clock.advance(seconds=61)
                catch_up(self.ctx)
            if comes_back:
                ok(wren.post(f"/v1/games/{game_id}/reclaim"))

    def _packed_and_reviewed(self):
        wren, robin, _, cheat = self.people
        self.games["packed"] = game_id = beats(wren, robin)
        self.games["unrated"] = beats(wren, cheat)
        rebuilding.annul_games_of(self.ctx, cheat.id)
        ok(wren.get(f"/v1/games/{game_id}/review"), 202)
        work_out_quickly(self.ctx)
        ok(wren.get(f"/v1/games/{self.games['unrated']}/review"), 202)  # which stays in the queue
        packing.pack_due(replace(self.ctx, settings=replace(self.ctx.settings, pack_after_seconds=0)))
        self.paths += [f"/v1/games/{game_id}/{part}" for part in ("record", "events", "review", "ratings")]
        self.paths += [f"/v1/players/{wren.id}", f"/v1/players/{wren.id}/ratings"]

    def _daily(self):
        self.games["daily"] = daily.start(wren := self.people[0])
        daily.finish(self.ctx, wren, self.games["daily"])
        daily.set_par_quickly(self.ctx)
        self.paths.append("/v1/daily")

    def _tournament(self):
        wren, _, third, _ = self.people
        tournament_id = organise(wren, [wren, third], turn_seconds=86_400)["id"]
        path = f"/v1/tournaments/{tournament_id}"
        ok(wren.post(f"{path}/start"))
        rounds.advance_due_tournaments(self.ctx)
        self.games["tournament"] = ok(wren.get(path))["my_game_id"]
        self.paths += [path, f"{path}/standings", f"{path}/tables"]

    def _people(self):
        wren, robin = self.people[:2]
        follow(wren, robin)
        block(wren, stranger := self.api.sign_up("Magpie"))
        ok(report(wren, stranger), 201)
        administration.mute(self.ctx, stranger.id, "Insults")
        ok(wren.request("PUT", "/v1/me/privacy", json={"invitations_from": "following"}))
        say(robin, game_id := self.games["keep"], "Viel Glück!")
        chat(wren, game_id, read_up_to=1)
        self.paths += [f"/v1/games/{game_id}/messages", f"/v1/games/{game_id}/chat"]
        self.paths.append(f"/v1/seeks/{seek(wren, turn_seconds=86_400)['id']}")
        notices.set_notice(self.ctx, "Welcome!")

    def _lobby(self):
        wren, robin, third, _ = self.people
        self.games["lobby"] = (game := wren.create(3, visibility="public", invite=[third.id]))["id"]
        ok(wren.post(f"/v1/games/{game['id']}/kick", {"player_id": third.id}))
        robin.join(game)
        robin.post(f"/v1/games/{game['id']}/leave").raise_for_status()

    def _finished_with_a_rematch(self):
        wren, robin, _ = three = self.people[:3]
        game_id = self._table("finished", three, deal=1, rules="tabletop")
        play_until(game_id, three, choose=lambda moves: moves[-1])
        self.games["rematch"] = rematch = ok(wren.post(f"/v1/games/{game_id}/rematch"))["id"]
        robin.post(f"/v1/games/{rematch}/leave").raise_for_status()

    def _aborted(self):
        game_id = self._table("aborted", self.people[:2])
        for each in self.people[:2]:
            ok(each.post(f"/v1/games/{game_id}/resign"))

    def _in_each_phase(self):
        two, four = self.people[:2], self.people
        play_until(self._table("keep", two), two, "keep")
        play_until(self._table("scare", two, deal=2), two, "scare")
        play_until(game_id := self._table("finish", four, deal=3), four, "finish")
        four[1].move(game_id)

        three = [*two, erased := self.api.sign_up("Jay")]
        play_until(self._table("draw", three, deal=4, rules="tabletop"), three, "draw")
        ok(erased.delete("/v1/me"), 204)

    def _with_a_bot_to_move(self):
        self.games["bot"] = self.people[0].create(bots=["easy"], deal_secret="00" * 32)["id"]

    def _accounts(self):
        wren, robin = self.people[:2]
        ok(robin.patch("/v1/me", {"away_until": (self.clock.now + timedelta(days=3)).isoformat()}))
        self.receiver.register(wren).ask_for_a_test()
        wren.request("PUT", "/v1/me/email", json={"address": "wren@example.org"}).raise_for_status()
        deliver(self.ctx)
        [mail] = self.mailbox.take()
        [code] = set(re.findall(r"/email/confirm/([\w-]+)", mail.get_body("plain").get_content()))
        self.api.post("/v1/email/confirm", {"code": code}).raise_for_status()
        ok(Authenticator(SITE).add_to(wren), 201)
        ok(wren.patch("/v1/me/alerts", {"items": [{"type": "game_over", "email": False}]}))
        links.link_for_a_device(self.ctx, Caller.with_token(wren.token))
        ok(wren.request("PUT", "/v1/me/push-address", json={"service": "apns", "address": "00" * 16}))
        deadlines.beat(self.ctx)
        self.clock.advance(minutes=1)  # an outage
        deadlines.beat(self.ctx)

    def _last_move(self):
        """It leaves a receipt, and Wren's alerts in the queue."""
        wren, robin = self.people[:2]
        game_id = self._table("play", [wren, robin])
        state = robin.state(game_id)
        answer = ok(robin.send(state, key="stored"))
        request = {"id": game_id, "version": state["version"], "legal_moves": state["legal_moves"][:1]}
        self.retry = {"state": request, "version": answer["state"]["version"]}
        robin.take_turn(game_id)
