// Wren's days with the app of docs/mobile.md. Prints the id of her game.
import assert from "node:assert/strict";
import { createClient, type GameEvent, type GameState, ok } from "piepmatz-client";
import * as app from "./app.js";
import { SERVER, store } from "./platform.js";

const online = globalThis.fetch;
const statuses: number[] = [];
let network: "up" | "down" | "loses answers" = "up";
globalThis.fetch = async (request) => {
  if (network !== "down") {
    const response = await online(request);
    statuses.push(response.status);
    if (network === "up") return response;
  }
  throw new TypeError("Network request failed");
};
app.client.retries.firstPause = 0.001;

assert.equal(await app.isSignedIn(), false);
const recovery_code = await app.signIn({ name: "Wren" });
app.client.token = undefined;
assert.equal(await app.isSignedIn(), true);
assert.equal(await app.enablePush("wrens-phone"), true);

const catalogue = await app.getCatalogue();
assert.deepEqual(await app.getCatalogue(), catalogue);
assert.equal(statuses.at(-1), 304);
const sparrow = app.describeBird(catalogue, "sparrow-f4", "de");
assert.notEqual(sparrow.name, app.describeBird(catalogue, "sparrow-f4", "xx").name);
assert.match(await (await fetch(sparrow.picture)).text(), /<svg/);

// With this secret, the guest starts.
const game = await ok(app.client.POST("/v1/games", { body: { players: 2, deal_secret: "00".repeat(32) } }));
const params = { path: { game_id: game.id } };
const robin = createClient(SERVER);
const stateOf = async (client = app.client) =>
  (await ok(client.GET("/v1/games/{game_id}/state", { params }))) as GameState;
const home = async () => (await app.syncGames()).map((each) => [each.id, each.my_turn]);
assert.deepEqual(await home(), [[game.id, false]]);

async function takeTurn(client: typeof robin) {
  for (let state = await stateOf(client); state.legal_moves.length > 0; state = await stateOf(client)) {
    const body = { expected_version: state.version, moves: [state.legal_moves[0]] };
    await ok(client.POST("/v1/games/{game_id}/moves", { params, body }));
  }
}

robin.token = (await ok(robin.POST("/v1/players", { body: { name: "Robin" } }))).token;
const invitation = { invite_code: game.invite_code as string, accept_fixed_deal: true };
await ok(robin.POST("/v1/games/join", { body: invitation }));
await takeTurn(robin);
assert.deepEqual(await home(), [[game.id, true]]);

// In a tunnel, and then on a line that loses the answers.
const before = await stateOf();
network = "down";
assert.equal(await app.play(before, before.legal_moves[0]), "offline");
network = "loses answers";
assert.equal(await app.sendUnsent(game.id), "offline");
network = "up";
const moved = await stateOf();
assert.ok(moved.version > before.version);
assert.equal(await app.sendUnsent(game.id), "done");
assert.equal(await app.play(before, before.legal_moves[0]), "overtaken");
assert.equal(await store.get(`unsent-${game.id}`), undefined);
assert.deepEqual(await stateOf(), moved);

/** Has the game in front until the app has shown what there is, and returns the versions that it played back. */
async function look(meanwhile = async () => {}) {
  const [versions, shown] = [[], []] as number[][];
  const background = new AbortController();
  const screen = {
    show: (state: GameState) => void shown.push(state.version),
    animate: async (event: GameEvent) => void versions.push(event.version),
  };
  const until = async (isSo: () => boolean) => {
    while (!isSo()) await new Promise((resolve) => setTimeout(resolve, 10));
  };
  const watching = app.watch(game.id, screen, background.signal);
  await until(() => shown.length > 0);
  await meanwhile();
  const { version } = await stateOf();
  await until(() => versions.at(-1) === version && shown.at(-1) === version);
  background.abort();
  await watching;
  return versions;
}

const live = await look(() => takeTurn(app.client));
await takeTurn(robin);
const missed = await look();
const count = (await stateOf()).version - moved.version;
assert.deepEqual(
  [...live, ...missed],
  Array.from({ length: count }, (_, index) => moved.version + 1 + index),
);

// On a new phone.
app.client.token = undefined;
assert.notEqual(await app.signIn({ recovery_code }), recovery_code);
assert.equal((await stateOf()).you, 0);
console.log(game.id);
