// boardgame.io as it comes, with its in-memory store and a game in which two players take turns to add one.
const { Server, Origins } = require("boardgame.io/server");

const counter = {
  name: "counter",
  setup: () => ({ total: 0 }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: { add: ({ G }) => void G.total++ },
};

Server({ games: [counter], origins: [Origins.LOCALHOST] }).run({
  port: { host: "127.0.0.1", port: Number(process.argv[2]) },
});
