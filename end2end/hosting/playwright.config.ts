import { defineConfig } from "@playwright/test";
import base from "../playwright.config";

// One at a time, as some of these tests stop the PostgreSQL that all of them share.
export default defineConfig({
  ...base,
  testDir: ".",
  workers: 1,
  timeout: 600_000,
  expect: { timeout: 30_000 },
  projects: [{ name: "hosting" }],
});
