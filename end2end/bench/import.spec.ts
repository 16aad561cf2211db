// `make bench-import`: a large collection is imported while a battle goes on, then browsed.

import { member, post, running } from "../tests/support/battles";
import { expect, test } from "../tests/support/fixtures";
import { importCatalogue } from "../tests/support/server";
import { CONDITIONS, cards, collectionFile, meanwhile, repeated, spread, timed } from "./support";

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
  const list = async (query: string) => expect(await page.request.get(`/api/collection/list?${query}`)).toBeOK();
  for (const query of ["page=900", "sort=price", "q=t:goblin", "q=a&sort=released", "q=is:spare"]) {
    console.log(`The collection at ${query}: ${await repeated(() => list(query))}`);
  }
  const [{ id }] = await cards(page.request, server.url, 1);
  const afterEdits: number[] = [];
  while (afterEdits.length < 11) {
    await post(page, "collection/add", { key: `edit-${afterEdits.length}`, printing_id: id });
    afterEdits.push(await timed(() => list("")));
  }
  console.log(`The first page after an edit: ${spread(afterEdits)}`);

  const move = { selection: { found: {} }, change: { binder: "Attic" } };
  const moving = timed(() => post(page, "collection/change-many", move));
  const writes = await meanwhile(moving, () =>
    post(players[0].page, "battle/public-spectator-react", { ...battle, emoji: "🔥" }),
  );
  console.log(`Moving it all to a binder: ${((await moving) / 1000).toFixed(1)} s; a battle's write: ${writes}`);
  console.log(`The collection at q=binder:attic: ${await repeated(() => list("q=binder:attic"))}`);
  const undoing = await timed(() => post(page, "collection/undo-last", { key: "undo" }));
  console.log(`Undoing that: ${(undoing / 1000).toFixed(1)} s`);
});
