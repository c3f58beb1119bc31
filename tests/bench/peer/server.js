// `node server.js PORT [FOLDER]` serves the game, on flat files in the folder or else in memory.
import { FlatFile, Origins, Server } from "boardgame.io/dist/cjs/server.js";
import { shedding } from "./game.js";

const [port, dir] = process.argv.slice(2);
const db = dir ? new FlatFile({ dir }) : undefined;
await Server({ games: [shedding], db, origins: [Origins.LOCALHOST] }).run({
  port: { host: "127.0.0.1", port: Number(port) },
});
