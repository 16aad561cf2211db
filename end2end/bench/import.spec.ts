// `make bench-import`: a large collection is imported while a battle goes on, then browsed.

import { member, post, running } from "../tests/support/battles";
import { expect, test } from "../tests/support/fixtures";
import { importCatalogue } from "../tests/support/server";
import { CONDITIONS, cards, collectionFile, meanwhile, repeated, timed } from "./support";

test("importing during a battle", async ({ page, server, newVisitor }) => {
  await importCatalogue(server);
  await server.restart();
  const players = [await member(await newVisitor(), "Ada"), await member(await newVisitor(), "Marco")];
  const battle = await running(players);
  for (const count of [25_000, 50_000, 100_000]) {
    await member(page, "Collector");
    const data = collectionFile(await cards(page.request, server.url, count / 5), CONDITIONS, ["en"]);
    const importing = timed(async () => {
      const reply = await page.request.post("/api/collection/import", { data });
      expect(await reply.json()).toMatchObject({ rows: count, quantity: 2 * count });
    });
    const writes = await meanwhile(importing, () =>
      post(players[0].page, "battle/public-spectator-react", { ...battle, emoji: "🔥" }),
    );
    console.log(`${count} rows: ${((await importing) / 1000).toFixed(1)} s; a battle's write: ${writes}`);
  }
  for (const query of ["page=900", "sort=price", "q=t:goblin"]) {
    const list = async (): Promise<void> => expect(await page.request.get(`/api/collection/list?${query}`)).toBeOK();
    console.log(`The collection at ${query}: ${await repeated(list)}`);
  }
});
