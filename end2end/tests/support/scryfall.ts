import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { gzipSync } from "node:zlib";

export const LONE_CARD = {
  object: "card",
  id: "00000000-0000-4000-8000-000000000001",
  oracle_id: "00000000-0000-4000-8000-000000000002",
  name: "Cellar Spider",
  lang: "en",
  layout: "normal",
  type_line: "Creature — Spider",
  set: "tst",
  set_name: "Test",
  set_type: "expansion",
  collector_number: "1",
  rarity: "common",
  released_at: "2020-01-01",
  games: ["paper"],
};

/** Plays Scryfall on loopback, with one card. The end of its file waits for `finish`. */
export async function standIn(): Promise<{ url: string; finish: () => void }> {
  const file = gzipSync(`${JSON.stringify(LONE_CARD)}\n`);
  let finish = (): void => undefined;
  const finished = new Promise<void>((resolve) => (finish = resolve));
  const server = createServer((request, reply) => {
    if (request.url === "/bulk-data") {
      const edition = {
        jsonl_download_uri: `${url}/file`,
        updated_at: "2026-08-01T09:00:00.000+00:00",
        compressed_size: file.length,
      };
      reply.end(JSON.stringify({ data: [{ type: "all_cards", ...edition }] }));
    } else {
      reply.writeHead(200, { "content-length": file.length }).write(file.subarray(0, 100));
      void finished.then(() => reply.end(file.subarray(100)));
    }
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { url, finish };
}
