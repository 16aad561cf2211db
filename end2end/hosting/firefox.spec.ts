import { execSync } from "node:child_process";
import { type Browser, launch } from "puppeteer-core";
import { ARROWS } from "../tests/support/eggs";
import { PASSWORD } from "../tests/support/fixtures";
import { Caller, createLobby, expect, test as base } from "./support";

// Playwright only drives a Firefox of its own making.
const test = base.extend<{ firefox: Browser }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  firefox: async ({}, use) => {
    const browser = await launch({
      browser: "firefox",
      executablePath: execSync("command -v firefox-esr || command -v firefox", { encoding: "utf8" }).trim(),
      // No name resolves, so nothing can leave this machine.
      extraPrefsFirefox: { "network.dns.disabled": true, "network.proxy.type": 0, "intl.accept_languages": "en" },
      defaultViewport: { width: 1280, height: 800 },
    });
    await use(browser);
    await browser.close();
  },
});

test("the four features work in Firefox", async ({ newServer, firefox }) => {
  const server = newServer();
  await server.start();
  const [page, faults] = [await firefox.newPage(), [] as unknown[]];
  page.on("pageerror", (error) => faults.push(error));
  const hydrated = () => page.waitForSelector("html[data-hydrated]");
  const open = async (path: string): Promise<void> => {
    await page.goto(server.url + path);
    await hydrated();
  };
  const click = (selector: string) => page.locator(selector).click();
  const expectText = (text: string) => expect.poll(() => page.evaluate(() => document.body.innerText)).toContain(text);

  await open("/sign-up");
  await page.type("main [name=name]", "Ada");
  await page.type("main [name=password]", PASSWORD);
  await Promise.all([page.waitForNavigation(), page.keyboard.press("Enter")]);
  // Firefox reports an error when a page is left before its wasm has come.
  await hydrated();

  await open("/search");
  await page.type("main input[name=q]", "cultivate\n");
  await click("main a[href^='/cards/']");
  await expectText("Add to my collection");

  await open("/minesweeper");
  await click("button::-p-text(Refuse)");
  await open("/minesweeper/play?level=easy");
  await click("[data-x='4'][data-y='4']");
  await expect.poll(async () => (await page.$$("[role=gridcell][data-cell=hidden]")).length).toBeLessThan(73);

  const marco = await Caller.signUp(server, "Marco");
  const battle = await createLobby(marco, server);
  const body = new URLSearchParams({ battle_id: String(battle.battle_id) }).toString();
  await page.evaluate(async (body) => {
    await fetch("/api/battle/battle-join", { method: "POST", body: new URLSearchParams(body) });
    localStorage.setItem("gb_public_intro_v1", "1");
  }, body);
  await open(`/battles?${body}`);
  await expectText("Marco");
  await marco.post(server, "battle/battle-start", battle);
  await click("button::-p-text(Start my chrono)");
  await expectText("I’m done");

  await open("/");
  for (const key of [...ARROWS, "b", "a"]) await page.keyboard.press(key as "a");
  await expectText("Easter Egg found!");
  expect(faults).toEqual([]);
});
