// Takes the place of the loader that cargo-leptos writes. scripts/pack-bundles adds what it imports and exports.
// A bundle's file is a row of wasm modules, each after a line with its name and its length.

const RETRY_MS = 2000;
/** @type {Map<string, Promise<unknown>>} */
const started = new Map();

/**
 * @param {Uint8Array<ArrayBuffer>} file
 * @returns {Generator<[string, Uint8Array<ArrayBuffer>]>}
 */
function* modulesOf(file) {
  for (let rest = file; rest.length > 0;) {
    const start = rest.indexOf(10) + 1;
    const [name, length] = String.fromCharCode(...rest.subarray(0, start)).split(" ");
    const end = start + Number(length);
    if (!(end > start && end <= rest.length)) throw new Error("not a bundle");
    yield [name, rest.subarray(start, end)];
    rest = rest.subarray(end);
  }
}

/**
 * Waits for the network to come back, or a captive portal to go: a failure would stop the whole page.
 * @param {string} bundle
 * @returns {Promise<[string, Uint8Array<ArrayBuffer>][]>}
 */
async function fetchModules(bundle) {
  for (;;) {
    try {
      const reply = await fetch(new URL(`./split_${bundle}.wasm`, import.meta.url));
      if (reply.ok) return [...modulesOf(new Uint8Array(await reply.arrayBuffer()))];
    } catch (error) {
      console.warn(error);
    }
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

/**
 * @param {string} bundle
 * @param {WebAssembly.Exports} main
 * @returns {Promise<void>}
 */
async function load(bundle, main) {
  for (const [name, code] of await fetchModules(bundle)) {
    // Bundles share modules, and starting one again would reset its statics.
    if (!started.has(name)) started.set(name, WebAssembly.instantiate(code, { __wasm_split: main }));
  }
  await Promise.all(started.values());
}

/**
 * @param {string} bundle
 * @param {() => WebAssembly.Exports} mainExports
 * @returns {(callback: number, data: number) => Promise<void>}
 */
export function loader(bundle, mainExports) {
  return async (callback, data) => {
    const main = mainExports();
    const isLoaded = await load(bundle, main).then(
      () => true,
      (error) => (console.error(error), false),
    );
    /** @type {WebAssembly.Table} */ (main.__indirect_function_table).get(callback)(data, isLoaded);
  };
}
