// Plays games against the peer over its own socket protocol, with none of its client's work.
const { once } = require("node:events");
const { io } = require("socket.io-client");

const { port, clients, length, seconds } = JSON.parse(process.argv[2]);
const origin = `http://127.0.0.1:${port}`;
const latencies = [];

async function post(path, body) {
  const response = await fetch(`${origin}/games/trivial/${path}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

function reached(socket, stateID) {
  return new Promise((resolve) => {
    socket.on("update", function check(_, state) {
      if (state._stateID < stateID) return;
      socket.off("update", check);
      resolve();
    });
  });
}

async function playGame(end) {
  const { matchID } = await post("create", { numPlayers: 2 });
  // Both join before either connects, or the one's connection can overwrite the other's seat.
  const seats = [];
  for (const playerID of ["0", "1"]) {
    const { playerCredentials } = await post(`${matchID}/join`, { playerID, playerName: playerID });
    seats.push({ playerID, credentials: playerCredentials });
  }
  for (const seat of seats) {
    seat.socket = io(`${origin}/trivial`, { transports: ["websocket"], forceNew: true });
    seat.socket.emit("sync", matchID, seat.playerID, seat.credentials, 2);
    await once(seat.socket, "sync");
  }
  for (let stateID = 0; stateID < length && performance.now() < end; stateID++) {
    const { socket, playerID, credentials } = seats[stateID % 2];
    const action = { type: "MAKE_MOVE", payload: { type: "step", args: [], playerID, credentials } };
    const sent = performance.now();
    socket.emit("update", action, stateID, matchID, playerID);
    await reached(socket, stateID + 1);
    latencies.push((performance.now() - sent) / 1000);
  }
  for (const { socket } of seats) socket.close();
}

async function main() {
  const start = performance.now();
  const end = start + seconds * 1000;
  const play = async () => {
    while (performance.now() < end) await playGame(end);
  };
  await Promise.all(Array.from({ length: clients }, play));
  console.log(JSON.stringify({ seconds: (performance.now() - start) / 1000, latencies }));
}

main();
