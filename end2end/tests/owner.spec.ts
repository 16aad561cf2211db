import { readFile } from "node:fs/promises";
import { expectAccessible } from "./support/axe";
import { button, heading, lobby, member, post } from "./support/battles";
import { test } from "./support/club";
import { PASSWORD, expect, open } from "./support/fixtures";
import { doubleTap, doubleTapUntil } from "./support/taps";

test(
  "the owner sends a password link, closes a lobby, removes a link and suspends a member",
  { tag: "@phone" },
  async ({ page, club, newVisitor }) => {
    const [ada, marco] = [await member(page, "Ada"), await member(await newVisitor(), "Marco")];
    await club.server.run("user", "make-owner", ada.name);
    await post(marco.page, "links/add", { title: "Cheap boosters", url: "boosters.example" });
    await lobby([marco]);
    await open(page, "/admin/members");
    await button(page, "Password link").click();
    await open(marco.page, await page.getByLabel("Link to choose a new password").inputValue());
    await expectAccessible(marco.page);
    await marco.page.getByLabel("Password", { exact: true }).fill("another horse");
    await button(marco.page, "Save and sign in").click();
    await expect(marco.page).toHaveURL("/");
    await marco.page.goto("about:blank");

    for (const action of ["Close the lobby", "Remove", "Suspend"]) {
      const confirm = button(page.getByRole("dialog"), action);
      expect(await doubleTapUntil(button(page, action), confirm)).toEqual([]);
      await expectAccessible(page);
      expect(await doubleTap(confirm, () => expect(button(page, action)).toHaveCount(0))).toHaveLength(1);
    }
    await expect(button(page, "Restore")).toBeVisible();
    await expect(page.getByText("Cheap boosters")).toHaveCount(0);
    expect((await marco.page.request.get("/api/decks/list")).status()).toBe(401);
    expect(await doubleTapUntil(button(page, "Restore"), button(page, "Suspend"))).toHaveLength(1);
    await expect(page.getByRole("dialog")).toBeHidden();
  },
);

test("a member changes their password, takes their data and leaves", { tag: "@phone" }, async ({ page }) => {
  const ada = await member(page, "Ada");
  await post(page, "decks/create", { name: "Ramp" });
  await open(page, "/account");
  await page.getByLabel("Current password", { exact: true }).first().fill(PASSWORD);
  await page.getByLabel("New password", { exact: true }).fill("another horse");
  await button(page, "Change my password").click();
  await expect(page.getByText("Your password is changed")).toBeVisible();
  await expectAccessible(page);

  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download my data" }).click();
  expect(JSON.parse(await readFile(await (await download).path(), "utf8"))).toMatchObject({
    decks: [{ name: "Ramp" }],
  });

  await button(page, "Delete my account").click();
  await page.getByRole("dialog").locator("[name=password]").fill("another horse");
  await expectAccessible(page);
  await button(page, "Delete for good").click();
  await expect(page).toHaveURL("/");
  const again = await page.request.post("/api/accounts/sign-in", {
    data: { name: ada.name, password: "another horse" },
  });
  expect(again.status()).toBe(401);
});

test("a locked-out owner gets a password link from the command line", async ({ page, club, newVisitor }) => {
  const ada = await member(await newVisitor(), "Ada");
  await club.server.run("user", "make-owner", ada.name);
  const link = /\/reset-password\S+/.exec(await club.server.run("user", "reset-password", ada.name))?.[0] ?? "";
  await open(page, link);
  await page.getByLabel("Password", { exact: true }).fill("another horse");
  await button(page, "Save and sign in").click();
  await expect(page).toHaveURL("/");
  await open(page, "/admin");
  await expect(heading(page, "Run the club")).toBeVisible();
});
