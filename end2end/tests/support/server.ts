import { type ChildProcess, execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";

export const BINARY = process.env.TAVERNE_BINARY ?? resolve(import.meta.dirname, "../../../target/taverne");

/** The real program, on loopback, in a folder and on a database of its own. */
export class Server {
  url = "http://127.0.0.1:0";
  /** All that it has printed for its owner. */
  said = "";
  /** A command that ends by running its arguments, such as `unshare`. */
  launcher: string[] = [];
  readonly folder = mkdtempSync(join(tmpdir(), "taverne-"));
  private logs = "";
  private site = "";
  private process?: ChildProcess;
  private readonly options: { cwd: string; env: NodeJS.ProcessEnv };

  constructor(
    settings: Record<string, string> = {},
    private readonly command = "serve",
    private readonly binary = BINARY,
  ) {
    const env = {
      PATH: process.env.PATH,
      XDG_DATA_HOME: this.folder,
      TAVERNE_DATABASE_URL: "sqlite://club.db",
      TAVERNE_SITE: "site.toml",
      TAVERNE_RATE_LIMITS: "off",
      TAVERNE_CARD_IMAGES: "off",
      ...settings,
    };
    this.options = { cwd: this.folder, env };
  }

  get pid(): number | undefined {
    return this.process?.pid;
  }

  async start(): Promise<void> {
    writeFileSync(join(this.folder, "site.toml"), this.site);
    const [program, ...words] = [
      ...this.launcher,
      this.binary,
      this.command,
      "--addr",
      this.url.replace("http://", ""),
    ];
    const child = spawn(program, words, this.options);
    this.process = child;
    child.stdout.on("data", (chunk: Buffer) => (this.said += chunk.toString()));
    child.stderr.on("data", (chunk: Buffer) => (this.logs += chunk.toString()));
    for await (const line of createInterface({ input: child.stdout })) {
      const address = /open at (\S+)/.exec(line)?.[1];
      if (address) {
        this.url = address;
        return;
      }
    }
    throw new Error(`the server did not start:\n${this.logs}`);
  }

  /** As after a crash: the server gets no chance to save anything. */
  async restart(): Promise<void> {
    await this.stop("SIGKILL");
    await this.start();
  }

  async whileStopped(work: () => Promise<void>): Promise<void> {
    await this.stop("SIGKILL");
    await work().finally(() => this.start());
  }

  /** Restarts on this site file, unless it is the one in use. */
  async useSite(site: string): Promise<void> {
    if (site === this.site) return;
    this.site = site;
    await this.restart();
  }

  /** Runs another command of the program on the same site. */
  async run(...command: string[]): Promise<string> {
    return (await promisify(execFile)(this.binary, command, this.options)).stdout;
  }

  /** The panics and errors logged since the last call. */
  takeFaults(): string[] {
    const faults = this.logs.split("\n").filter((line) => /panicked| ERROR /.test(line));
    this.logs = "";
    return faults;
  }

  async dispose(): Promise<void> {
    await this.stop("SIGTERM");
    rmSync(this.folder, { recursive: true });
  }

  async stop(signal: NodeJS.Signals): Promise<void> {
    if (this.process?.kill(signal)) await once(this.process, "exit");
  }
}

/** Imports the bulk files of the folder that CARDS names. */
export async function importCatalogue(server: Server): Promise<string> {
  const folder = process.env.CARDS ?? "";
  const files = readdirSync(folder).filter((name) => name.includes(".json"));
  return server.run("cards", "import", ...files.map((name) => join(folder, name)));
}
