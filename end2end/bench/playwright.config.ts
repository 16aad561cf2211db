import { defineConfig } from "@playwright/test";
import base from "../playwright.config";

export default defineConfig({
  ...base,
  testDir: ".",
  workers: 1,
  timeout: 600_000,
  projects: [{ name: "phone", use: base.projects?.find((project) => project.name === "phone")?.use }],
});
