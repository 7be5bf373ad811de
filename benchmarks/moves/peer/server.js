// boardgame.io with a game that has no rules, but as many moves and as much state as one of Piepmatz.
const { Server } = require("boardgame.io/server");
const { PostgresStore } = require("bgio-postgres");

const { port, length, database } = JSON.parse(process.argv[2]);

const game = {
  name: "trivial",
  disableUndo: true,
  setup: () => ({ moves: 0, cards: Array.from({ length: 125 }, (_, i) => `sparrow-${i}`) }),
  moves: {
    step: ({ G }) => {
      G.moves += 1;
      G.cards.push(G.cards.shift());
    },
  },
  turn: { minMoves: 1, maxMoves: 1 },
  endIf: ({ G }) => G.moves >= length,
};

const db = new PostgresStore({
  host: database.host,
  port: database.port,
  username: database.user,
  database: database.dbname,
  logging: false,
  pool: { max: 20 },
});

// `port` goes to `listen` as it is, which is the only way to name the host.
Server({ games: [game], db, origins: [] }).run({ port: { port, host: "127.0.0.1" } });
