// `make bench-loops`: how long a developer waits after changing one line.

import { expect, test } from "@playwright/test";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const ROOT = join(import.meta.dirname, "../..");
const EDITS = 3;
const BUILD_TIMEOUT = 1_800_000;

test.setTimeout(2 * BUILD_TIMEOUT);

/** Times `wait` after each of a few edits of a file, which is then put back. */
async function timeEdits(
  path: string,
  edit: (source: string, round: number) => string,
  wait: (round: number) => unknown,
): Promise<void> {
  const file = join(ROOT, path);
  const source = readFileSync(file, "utf8");
  expect(edit(source, 0)).not.toBe(source);
  const seconds: string[] = [];
  try {
    for (let round = 0; round < EDITS; round++) {
      const start = performance.now();
      writeFileSync(file, edit(source, round));
      await wait(round);
      seconds.push(((performance.now() - start) / 1000).toFixed(1));
    }
  } finally {
    writeFileSync(file, source);
  }
  console.log(`${path}: ${seconds.join(", ")} s`);
}

test("from a service to the verdict of its tests", async () => {
  const runTests = () =>
    execFileSync("cargo", ["test", "-q", "--features", "ssr", "--bin", "taverne", "daily_boards"], { cwd: ROOT });
  runTests();
  await timeEdits(
    "src/mines/service/daily.rs",
    (source, round) => source.replace(/fn best_times.*\n/, `$&    std::hint::black_box(${round});\n`),
    runTests,
  );
});

test("from a component to the reloaded page", async ({ page }, info) => {
  const env = { ...process.env, XDG_DATA_HOME: info.outputPath() };
  const watcher = spawn("cargo-leptos", ["watch"], { cwd: ROOT, env, stdio: "inherit" });
  try {
    await expect(() => page.goto("http://127.0.0.1:3000/minesweeper/how-to-play")).toPass({ timeout: BUILD_TIMEOUT });
    await page.locator("html[data-hydrated]").waitFor();
    await timeEdits(
      "src/mines/ui/pages/how_to.rs",
      (source, round) => source.replace('class="pixel-page ', `$&edit-${round} `),
      (round) => page.locator(`html[data-hydrated] .edit-${round}`).waitFor(),
    );
  } finally {
    watcher.kill("SIGINT");
    await once(watcher, "exit");
  }
});
