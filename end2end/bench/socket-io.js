// The peer of `make bench-battle`: it stores a reaction as durably as Taverne does, then sends the same state to one room.
// Arguments: a SQLite file, and the state as JSON.

import Database from "libsql";
import { randomUUID } from "node:crypto";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { Server } from "socket.io";

const [file = "", payload = ""] = process.argv.slice(2);
/** @type {{ version: number, now: number, reactions: { emoji: string, count: number }[] }} */
const state = JSON.parse(payload);

const database = new Database(file);
database.exec(`PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
  CREATE TABLE battles (id INTEGER PRIMARY KEY, version BIGINT NOT NULL, reactions TEXT NOT NULL);
  CREATE TABLE reactions (battle_id BIGINT, visitor_key TEXT, emoji TEXT, PRIMARY KEY (battle_id, visitor_key, emoji));
  INSERT INTO battles VALUES (1, 0, '')`);
const insert = database.prepare("INSERT INTO reactions VALUES (?, ?, ?)");
const update = database.prepare("UPDATE battles SET version = ?, reactions = ? WHERE id = ?");

/** @type {(battle: number, emoji: string) => void} */
const react = database.transaction((battle, emoji) => {
  for (const reaction of state.reactions) if (reaction.emoji === emoji) reaction.count += 1;
  state.version += 1;
  state.now = Date.now();
  insert.run(battle, randomUUID(), emoji);
  update.run(state.version, JSON.stringify(state.reactions), battle);
});

const http = createServer(async (request, response) => {
  const { battle_id, emoji } = /** @type {{ battle_id: number, emoji: string }} */ (await json(request));
  react(battle_id, emoji);
  response.end(JSON.stringify({ on: true, reactions: state.reactions }));
  io.to("battle").emit("state", state);
});

const io = new Server(http, { transports: ["websocket"], serveClient: false });
io.on("connection", (socket) => {
  socket.join("battle");
  socket.emit("state", state);
});
// Socket.IO's own advice for saving memory.
io.engine.on("connection", (connection) => (connection.request = null));

http.listen(0, "127.0.0.1", () => {
  const { port } = /** @type {import("node:net").AddressInfo} */ (http.address());
  console.log(`Socket.IO is open at http://127.0.0.1:${port}`);
});
