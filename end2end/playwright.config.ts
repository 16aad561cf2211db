import { defineConfig } from "@playwright/test";

const REAL_CATALOGUE = "real-catalogue.spec.ts";

export default defineConfig({
  testDir: "tests",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    locale: "en-GB",
    colorScheme: "dark",
    // Its copy of the game would be downloaded again for each test.
    serviceWorkers: "block",
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: process.env.CHROMIUM,
      // No name resolves, so nothing can leave this machine.
      args: ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--no-proxy-server"],
    },
  },
  projects: [
    {
      name: "desktop",
      grepInvert: /@touch/,
      testIgnore: process.env.CARDS ? [] : REAL_CATALOGUE,
      use: { viewport: { width: 1280, height: 800 } },
    },
    {
      name: "phone",
      // The tests whose layout or input differs on a phone.
      grep: /@phone|@touch/,
      grepInvert: /@mouse/,
      testIgnore: REAL_CATALOGUE,
      use: { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true, colorScheme: "light" },
    },
  ],
});
