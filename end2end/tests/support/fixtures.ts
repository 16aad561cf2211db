import { type BrowserContext, type Page, test as base, expect } from "@playwright/test";
import { randomInt } from "node:crypto";
import { Server } from "./server";

export { expect };
export const PASSWORD = "correct horse";

interface TestFixtures {
  /** The text of the site file. */
  site: string;
  /** Console errors that this test causes on purpose. */
  expectedErrors: RegExp | undefined;
  /** Fails the test on any console error, panic or hydration mismatch in this context. */
  watch: (context: BrowserContext) => void;
  /** Another person, in a browser of their own. */
  newVisitor: () => Promise<Page>;
}

export const test = base.extend<TestFixtures, { server: Server; settings: Record<string, string> }>({
  settings: [{}, { scope: "worker", option: true }],
  server: [
    async ({ settings }, use) => {
      const server = new Server(settings);
      await server.start();
      await use(server);
      await server.dispose();
    },
    { scope: "worker" },
  ],
  site: ["", { option: true }],
  baseURL: async ({ server, site }, use) => {
    await server.useSite(site);
    await use(server.url);
  },
  expectedErrors: [undefined, { option: true }],
  watch: async ({ server, expectedErrors }, use) => {
    const faults: string[] = [];
    await use((context) => {
      context.on("weberror", (error) => faults.push(error.error().message));
      context.on("console", (message) => {
        const text = message.text();
        const isUnexpected = message.type() === "error" && !expectedErrors?.test(text);
        if (isUnexpected || /panicked|hydration/i.test(text)) faults.push(`${text} (${message.location().url})`);
      });
    });
    expect([...faults, ...server.takeFaults()]).toEqual([]);
  },
  context: async ({ context, watch }, use) => {
    watch(context);
    await use(context);
  },
  newVisitor: async ({ browser, watch }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async () => {
      const context = await browser.newContext();
      watch(context);
      contexts.push(context);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});

export async function hydrated(page: Page): Promise<void> {
  await page.locator("html[data-hydrated]").waitFor({ state: "attached" });
}

export async function open(page: Page, path: string): Promise<void> {
  await page.goto(path);
  await hydrated(page);
}

/** Keeps the wasm from loading until the returned function is called. */
export async function holdWasm(page: Page): Promise<() => void> {
  let release = (): void => undefined;
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route("**/*.wasm", async (route) => {
    await released;
    await route.continue();
  });
  return release;
}

export function uniqueName(name: string): string {
  return `${name}${randomInt(1e6, 1e7)}`;
}

/** Gives the member's id. */
export async function signUp(page: Page, name: string): Promise<number> {
  const reply = await page.request.post("/api/accounts/sign-up", { form: { name, password: PASSWORD } });
  await expect(reply).toBeOK();
  return ((await reply.json()) as { member_id: number }).member_id;
}

/** Opens the header's search, and gives its field. */
export async function openHeaderSearch(page: Page): Promise<ReturnType<Page["getByRole"]>> {
  const field = page.getByRole("banner").getByRole("combobox");
  const opener = page.locator(".quick-opener");
  await ((await opener.isVisible()) ? opener : field).click();
  await expect(field).toBeFocused();
  return field;
}
