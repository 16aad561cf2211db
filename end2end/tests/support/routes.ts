import { readFileSync } from "node:fs";

/** The paths of the router's table, such as `/decks/:id`. */
export function routes(): string[] {
  const table = readFileSync(new URL("../../../src/app/ui/mod.rs", import.meta.url), "utf8");
  return [...table.matchAll(/<Route\s+path=path!\("(.*?)"\)/g)].map(([, path]) => `/${path}`);
}
