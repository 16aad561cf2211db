import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { lobby, member, post, seats } from "../tests/support/battles";
import { open } from "../tests/support/fixtures";
import type { Server } from "../tests/support/server";
import { expect, test } from "./support";

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

/** The example as it is shipped, but for its addresses and its certificate. */
function configure({ folder, url }: Server, port: number, plainPort: number): void {
  const certify = "req -x509 -newkey rsa:2048 -nodes -subj /CN=club.example -keyout privkey.pem -out fullchain.pem";
  execFileSync("openssl", certify.split(" "), { cwd: folder, stdio: "ignore" });
  const example = readFileSync(join(import.meta.dirname, "../../deploy/nginx.conf"), "utf8")
    .replace("127.0.0.1:3000", new URL(url).host)
    .replace("listen 443", `listen 127.0.0.1:${port}`)
    .replace("listen 80", `listen 127.0.0.1:${plainPort}`)
    // Not every machine has IPv6.
    .replace("listen [::]:443", `listen 127.0.0.2:${port}`)
    .replace("listen [::]:80", `listen 127.0.0.2:${plainPort}`)
    .replaceAll("/var/log/nginx", folder)
    .replaceAll("/etc/letsencrypt/live/club.example", folder);
  const paths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${kind};`);
  const frame = "daemon off; master_process off; pid nginx.pid; events {}";
  writeFileSync(join(folder, "nginx.conf"), `${frame} http { access_log off; ${paths.join(" ")}\n${example}}`);
}

test("behind nginx with HTTPS, cookies are Secure, a lobby is live and a large file goes through", async ({
  newServer,
  browser,
}) => {
  const [server, port] = [newServer({ TAVERNE_TRUSTED_PROXIES: "127.0.0.1" }), await freePort()];
  await server.start();
  const plainPort = await freePort();
  configure(server, port, plainPort);
  const nginx = spawn("nginx", ["-p", server.folder, "-c", "nginx.conf", "-e", "stderr"], { stdio: "inherit" });
  try {
    const visit = () => browser.newPage({ baseURL: `https://127.0.0.1:${port}`, ignoreHTTPSErrors: true });
    const page = await visit();
    await expect(() => page.request.get("/healthz")).toPass();
    for (const address of ["127.0.0.1", "127.0.0.2"]) {
      const plain = await page.request.get(`http://${address}:${plainPort}/battles?code=A`, { maxRedirects: 0 });
      expect(plain.headers().location).toBe("https://club.example/battles?code=A");
      await expect(await page.request.get(`https://${address}:${port}/healthz`)).toBeOK();
    }
    const [ada, marco] = [await member(page, "Ada"), await member(await visit(), "Marco")];
    expect(await page.context().cookies()).toContainEqual(expect.objectContaining({ httpOnly: true, secure: true }));
    expect((await page.request.get("/")).headers()).toHaveProperty("strict-transport-security");

    const [battle, frames] = [await lobby([ada]), [] as string[]];
    page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => frames.push(payload.toString())));
    await open(page, `/battles?battle_id=${battle.battle_id}`);
    await expect.poll(() => frames.length).toBeGreaterThan(0);
    await post(marco.page, "battle/battle-join", battle);
    await expect.poll(() => frames.join()).toContain(marco.name);
    await expect(seats(page)).toContainText(marco.name);

    const body = `Name,Notes\n${`Sol Ring,${"x".repeat(200)}\n`.repeat(10_000)}`;
    const send = async (body: string) => (await fetch("/api/collection/import", { method: "POST", body })).text();
    expect(JSON.parse(await page.evaluate(send, body))).toMatchObject({ quantity: 10_000 });
    const log = readFileSync(join(server.folder, "taverne.log"), "utf8");
    expect([log.includes("GET /battles 200"), log.includes("battle_id")]).toEqual([true, false]);
  } finally {
    nginx.kill();
  }
});
