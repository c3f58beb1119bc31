// `node clients.js PORT TABLES AT_ONCE` seats four clients at each table, and says "ready". Then each line of input,
// "TURNS EVERY", has every table play that many turns: one at a random moment in EVERY seconds or, if that is 0,
// AT_ONCE at a time. It answers with the number of moves that all four clients got.
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { Client, LobbyClient } from "boardgame.io/dist/cjs/client.js";
import { SocketIO } from "boardgame.io/dist/cjs/multiplayer.js";
import { fits, SEATS, shedding } from "./game.js";

const [port, count, atOnce] = process.argv.slice(2).map(Number);
const server = `http://127.0.0.1:${port}`;
const lobby = new LobbyClient({ server });
const waits = new Map();
const upTo = (length) => [...Array(length).keys()];

/** Resolves once the client's state passes the test. A client has one such wait at a time. */
function until(client, passes) {
  return new Promise((done) => waits.set(client, (state) => state && passes(state) && done()));
}

async function openTable() {
  const { matchID } = await lobby.createMatch(shedding.name, { numPlayers: SEATS });
  const clients = [];
  for (const seat of upTo(SEATS)) {
    const joined = await lobby.joinMatch(shedding.name, matchID, { playerName: `P${seat}` });
    const client = Client({
      game: shedding,
      multiplayer: SocketIO({ server, socketOpts: { forceNew: true } }), // a connection each, as on four phones
      matchID,
      playerID: joined.playerID,
      credentials: joined.playerCredentials,
      debug: false,
    });
    client.subscribe((state) => waits.get(client)?.(state));
    client.start();
    await until(client, ({ isConnected }) => isConnected);
    clients.push(client);
  }
  return clients;
}

/** Like the benchmark's other players, these never lay their last card, so every table lasts the run. */
async function move(clients) {
  const { ctx } = clients[0].getState();
  const mover = clients[ctx.currentPlayer];
  const { hand, top } = mover.getState().G;
  const card = hand.length > 1 && hand.find((each) => fits(each, top));
  const shown = clients.map((client) => until(client, (state) => state.ctx.turn === ctx.turn + 1));
  if (card) mover.moves.play(card);
  else mover.moves.draw();
  await Promise.all(shown);
}

async function play(tables, turns, every) {
  const began = performance.now();
  const lanes = every ? tables.length : atOnce;
  let moves = 0;
  await Promise.all(
    upTo(lanes).map(async (lane) => {
      for (const turn of upTo(turns)) {
        for (let at = lane; at < tables.length; at += lanes) {
          if (every) await sleep(began + 1000 * every * (turn + Math.random()) - performance.now());
          await move(tables[at]);
          moves++;
        }
      }
    }),
  );
  return moves;
}

const tables = [];
while (tables.length < count) {
  tables.push(...(await Promise.all(upTo(Math.min(atOnce, count - tables.length)).map(openTable))));
}
console.log("ready");
for await (const line of createInterface({ input: process.stdin })) {
  console.log(await play(tables, ...line.split(" ").map(Number)));
}
process.exit();
