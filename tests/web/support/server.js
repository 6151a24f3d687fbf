// Runs `tacit serve` with a data folder of its own.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";

export const TACIT = resolve(process.env.TACIT ?? "build/tacit");

export class Server {
  folder = mkdtempSync(join(tmpdir(), "tacit-page-"));

  start(...args) {
    return this.launch(["--no-open", ...args]);
  }

  async launch(args, env = {}) {
    this.process = spawn(TACIT, ["serve", ...args], {
      env: { ...process.env, XDG_DATA_HOME: this.folder, ...env },
    });
    this.errors = "";
    this.process.stderr.on("data", (text) => (this.errors += text));
    this.exit = once(this.process, "close");
    const printed = once(createInterface(this.process.stdout), "line");
    const failed = this.exit.then(() => Promise.reject(new Error(this.errors)));
    [this.address] = await Promise.race([printed, failed]);
    return this;
  }

  /** Resolves to the exit status. */
  async stop(signal = "SIGTERM") {
    this.process.kill(signal);
    return (await this.exit)[0];
  }

  /** Fails on an unclean exit, which is how the sanitizers report. */
  async dispose() {
    const status = await this.stop();
    rmSync(this.folder, { recursive: true });
    if (status) throw new Error(`tacit serve ended with status ${status}:\n${this.errors}`);
  }

  /** Starts a session in the terminal, where options can be given, and leaves it to the page. */
  async adopt(session, minizinc, ...options) {
    const shelf = join(this.folder, "tacit", "web");
    const problem = join(this.folder, "problem.mzn");
    mkdirSync(shelf, { recursive: true });
    writeFileSync(problem, minizinc);
    const path = join(shelf, `${session}.tacit`);
    const terminal = spawn(TACIT, ["learn", problem, "--session", path, ...options]);
    const exit = once(terminal, "close");
    for await (const line of createInterface(terminal.stderr))
      if (line.startsWith("Each answer is saved")) break;
    terminal.kill("SIGKILL");
    await exit;
  }

  async call(name, request = {}) {
    const body = JSON.stringify(request);
    const response = await fetch(`${this.address}api/${name}`, { method: "POST", body });
    return { status: response.status, ...(await response.json()) };
  }

  /** Sends `line`, if any, and waits until the learner has stopped thinking. */
  async step(session, line) {
    const state = await this.call("step", { session, line });
    return state.step === null ? this.step(session) : state;
  }
}

/** A server that lasts as long as the test. */
export async function serve(t, ...args) {
  const server = await new Server().start(...args);
  t.after(() => server.dispose());
  return server;
}
