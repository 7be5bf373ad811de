// Plays a game against a bot: npx tsx example.mts [URL]
import { createClient, follow, ok } from "piepmatz-client";

const client = createClient(process.argv[2] ?? "http://127.0.0.1:8000");
client.token = (await ok(client.POST("/v1/players", { body: { name: "Wren" } }))).token;
let state = await ok(client.POST("/v1/games", { body: { players: 2, bots: ["easy"] } }));
const params = { path: { game_id: state.id } };

for await (const event of follow(client, state.id)) {
  console.log(event.version, event.type, event.card ?? "");
  if (event.version > state.version) {
    state = await ok(client.GET("/v1/games/{game_id}/state", { params }));
  }
  // The state lists the legal moves, so this needs no rules.
  while (state.legal_moves.length > 0) {
    const move = state.legal_moves[Math.floor(Math.random() * state.legal_moves.length)];
    const body = { expected_version: state.version, moves: [move] };
    state = (await ok(client.POST("/v1/games/{game_id}/moves", { params, body }))).state;
  }
}

console.log(`Game ${state.id} ended`, state.result?.scores.map((score) => score.total).join(" to "));
