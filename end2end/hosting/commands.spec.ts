// What an owner does from a shell, while the site serves.

import { join } from "node:path";
import { Caller, expect, onNewPostgres, test } from "./support";

test("a backup taken while serving is restored on either database", async ({ newServer }) => {
  const server = newServer();
  await server.start();
  const member = await Caller.signUp(server, "Ada");
  await member.post(server, "decks/create", { name: "Ramp" });
  const file = join(server.folder, "backup.db");
  await expect(server.run("backup", "absent/backup.db")).rejects.toThrow("the folder absent does not exist");
  await server.run("backup", file);
  await member.post(server, "decks/create", { name: "Too late" });

  const postgres = onNewPostgres();
  const [fromFile, fromCopy] = [newServer({ TAVERNE_DATABASE_URL: `sqlite://${file}` }), newServer(postgres)];
  await fromFile.run("db", "copy", "--to", postgres.TAVERNE_DATABASE_URL);
  for (const restored of [fromFile, fromCopy]) {
    await restored.start();
    expect(await member.deckNames(restored)).toEqual(["Ramp"]);
  }
});

test("metrics are served on their own address only", async ({ newServer, request }) => {
  const server = newServer({ TAVERNE_METRICS_ADDR: "127.0.0.1:0" });
  await server.start();
  await expect.poll(() => server.said).toContain("Metrics: ");
  expect((await request.get(`${server.url}/metrics`)).status()).toBe(404);
  const metrics = await request.get(/Metrics: (\S+)/.exec(server.said)?.[1] ?? "");
  expect(await metrics.text()).toMatch(/^taverne_requests_total\{status="404"\} 1$/m);
});
