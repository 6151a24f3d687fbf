// The server's guards, each tried against a server that the test itself has started.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { serve, Server, TACIT } from "./support/server.js";

const PROBLEM = "array[1..3] of var 1..3: x;\n";

/** Unlike fetch, this sends the path and the headers exactly as given. */
function send(server, path, { method = "GET", headers = {}, body } = {}) {
  const { port } = new URL(server.address);
  return new Promise((resolve, reject) => {
    const options = { host: "127.0.0.1", port, path, method, headers, agent: false };
    request(options, (response) => resolve(response.resume()))
      .on("error", reject)
      .end(body);
  });
}

const root = (server) => new URL(server.address).pathname;
const statusOf = async (...args) => (await send(...args)).statusCode;
const create = async (server, name = "p.mzn") =>
  (await server.call("create", { name, minizinc: PROBLEM })).session;

test("it listens on loopback only", { skip: !existsSync("/proc/net/tcp") }, async (t) => {
  const server = await serve(t);
  const port = Number(new URL(server.address).port).toString(16).toUpperCase().padStart(4, "0");
  const listeners = readFileSync("/proc/net/tcp", "utf8")
    .split("\n")
    .map((line) => line.trim().split(/\s+/))
    .filter(([, local, , state]) => local?.endsWith(`:${port}`) && state === "0A");
  assert.deepEqual(
    listeners.map(([, local]) => local),
    [`0100007F:${port}`],
  );
});

test("every request needs the token, which is new each time", async (t) => {
  const server = await serve(t);
  assert.match(server.address, /^http:\/\/127\.0\.0\.1:\d+\/[0-9a-f]{32}\/$/);
  const old = root(server);
  assert.equal(await statusOf(server, old), 200);
  await server.stop();
  await server.start();
  for (const path of ["/", "/main.js", old, `${root(server).slice(0, -2)}/`])
    assert.equal(await statusOf(server, path), 403, path);
  assert.equal(await statusOf(server, "/api/home", { method: "POST", body: "{}" }), 403);
});

test("another Host or Origin is refused, even with the token", async (t) => {
  const server = await serve(t);
  const { origin, port } = new URL(server.address);
  const home = (headers) =>
    statusOf(server, `${root(server)}api/home`, { method: "POST", headers, body: "{}" });
  assert.equal(await home({ Origin: origin }), 200);
  assert.equal(await home({ Host: `other.invalid:${port}` }), 403);
  for (const Origin of ["http://other.invalid", "null", "http://127.0.0.1", `${origin}0`])
    assert.equal(await home({ Origin }), 403, Origin);
});

test("the page may load nothing from elsewhere, and may not be framed", async (t) => {
  const server = await serve(t);
  const { headers } = await send(server, root(server));
  assert.match(headers["content-security-policy"], /default-src 'none'.*frame-ancestors 'none'/);
  assert.equal(headers["access-control-allow-origin"], undefined);
});

test("a large request is refused before it is read", async (t) => {
  const server = await serve(t);
  const post = (headers) =>
    statusOf(server, `${root(server)}api/create`, { method: "POST", headers });
  assert.equal(await post({ "Content-Length": 8 * 2 ** 20 + 1 }), 413);
  assert.equal(await post({ "Transfer-Encoding": "chunked" }), 411);
  assert.equal((await server.call("home")).status, 200);
});

test("no request names a path", async (t) => {
  const server = await serve(t);
  const session = await create(server, "../../named.mzn");
  const shelf = join(server.folder, "tacit", "web");
  assert.deepEqual(readdirSync(server.folder), ["tacit"]);
  assert(readdirSync(shelf).every((name) => name.startsWith(session)));
  assert.equal(statSync(shelf).mode & 0o777, 0o700);

  const outside = join(server.folder, "outside");
  writeFileSync(`${outside}.tacit`, readFileSync(join(shelf, `${session}.tacit`)));
  writeFileSync(`${outside}.mzn`, PROBLEM);
  writeFileSync(`${outside}.js`, "");
  for (const name of ["../../outside", outside]) {
    for (const call of ["step", "delete", "draft"])
      assert.equal((await server.call(call, { session: name, draft: {} })).status, 404);
    assert.equal((await server.call("create", { example: name })).status, 404);
  }
  for (const path of [`${outside}.js`, `../../../..${outside}.js`, `..%2f..%2f..${outside}.js`])
    assert.equal(await statusOf(server, root(server) + path), 404, path);
  const included = await server.call("create", {
    name: "p.mzn",
    minizinc: `include "${outside}.mzn";\nconstraint x[1] = 1;`,
  });
  assert.equal(included.status, 400);
  assert.equal(readdirSync(server.folder).length, 4);
});

test("a malformed call gets a message and changes nothing", async (t) => {
  const server = await serve(t);
  const session = await create(server);
  const { step } = await server.step(session);
  for (const body of ["", "[]", "{", "[".repeat(100000), Buffer.from([0x7b, 0xff, 0x7d])])
    assert.equal(await statusOf(server, `${root(server)}api/step`, { method: "POST", body }), 400);
  const calls = [
    ["create", {}],
    ["create", { name: "a.csv", csv: "" }],
    ["step", {}],
    ["step", { session, line: 7 }],
    ["step", { session, line: { answer: "perhaps", id: step.id } }],
    ["view", { session, name: "nothing" }],
    ["read", { session, sentence: [] }],
    ["solve", { session, request: { pins: { nobody: 1 } } }],
    ["export", { session, format: "pdf" }],
    ["export", { session, format: "csv", examples: [3] }],
  ];
  for (const [name, body] of calls) {
    const { status, error } = await server.call(name, body);
    assert.deepEqual([status, typeof error], [400, "string"], JSON.stringify(body));
  }
  assert.equal((await server.call("nothing")).status, 404);
  assert.equal(await statusOf(server, `${root(server)}api/home`), 405);
  assert.equal((await server.step(session)).step.id, step.id);
  assert.equal((await server.call("home")).sessions.length, 1);
});

test("an answer applies only to the question that it names", async (t) => {
  const server = await serve(t);
  const session = await create(server);
  const { id } = (await server.step(session)).step;
  assert.equal((await server.step(session, { answer: "yes" })).status, 400);
  assert.equal((await server.step(session, { answer: "yes", id })).status, 200);
  for (const answer of ["no", "undo"])
    assert.equal((await server.step(session, { answer, id })).status, 409);
  assert.equal((await server.step(session)).progress.answers, 1);
});

test("more sessions than stay open at once all keep their answers", async (t) => {
  const server = await serve(t);
  const sessions = [];
  for (let count = 0; count < 6; count++) {
    const session = await create(server);
    await server.step(session, { answer: "yes", id: (await server.step(session)).step.id });
    sessions.push(session);
  }
  for (const session of sessions) assert.equal((await server.step(session)).progress.answers, 1);
});

test("a problem on the command line gets the same session each time", async (t) => {
  const server = await serve(t, "examples/paper/sudoku4.mzn", "--port", "0");
  const { first } = await server.call("home");
  await server.stop();
  await server.start("examples/paper/sudoku4.mzn");
  const { sessions } = await server.call("home");
  assert.deepEqual(
    sessions.map(({ session, title }) => [session, title]),
    [[first, "sudoku4"]],
  );
});

test("a damaged session gets a message, and is left as it is until it is deleted", async (t) => {
  const server = await serve(t);
  const shelf = join(server.folder, "tacit", "web");
  mkdirSync(shelf, { recursive: true });
  writeFileSync(join(shelf, "torn.tacit"), "not a session");
  assert.match((await server.step("torn")).error, /torn\.tacit/);
  assert.equal(readFileSync(join(shelf, "torn.tacit"), "utf8"), "not a session");
  assert.equal((await server.call("delete", { session: "torn" })).status, 200);
  assert.deepEqual(readdirSync(shelf), []);
});

test("bad usage ends with status 2 and a message", async (t) => {
  const server = await serve(t);
  const { port } = new URL(server.address);
  const cases = [
    [["--port", port], /in use/],
    [["--port", "70000"], /--port/],
    [["missing.mzn"], /missing\.mzn/],
  ];
  for (const [args, message] of cases) {
    const env = { ...process.env, LC_ALL: "C", XDG_DATA_HOME: server.folder };
    const { status, stdout, stderr } = spawnSync(TACIT, ["serve", "--no-open", ...args], {
      encoding: "utf8",
      env,
    });
    assert.deepEqual([status, stdout], [2, ""]);
    assert.match(stderr, message);
  }
});

test("the browser's command line has no token, and its address serves this user alone", async (t) => {
  const server = new Server();
  const [applications, opened] = ["applications", "opened"].map((name) =>
    join(server.folder, name),
  );
  mkdirSync(applications);
  writeFileSync(
    join(server.folder, "browser"),
    `#!/bin/sh\necho "$1" > ${opened}.part && mv ${opened}.part ${opened}\n`,
    { mode: 0o755 },
  );
  writeFileSync(
    join(applications, "mock.desktop"),
    `[Desktop Entry]\nType=Application\nName=Mock\nExec=${server.folder}/browser %u\nMimeType=x-scheme-handler/http;\n`,
  );
  writeFileSync(
    join(server.folder, "mimeapps.list"),
    "[Default Applications]\nx-scheme-handler/http=mock.desktop\n",
  );
  await server.launch([], { XDG_CONFIG_HOME: server.folder });
  t.after(() => server.dispose());
  for (let waits = 0; !existsSync(opened) && waits < 600; waits++) await setTimeout(50);
  const door = new URL(readFileSync(opened, "utf8").trim());
  assert(!door.href.includes(root(server)));
  assert.equal((await send(server, door.pathname)).headers.location, server.address);
  assert.equal(
    await statusOf(server, `${door.pathname}api/home`, { method: "POST", body: "{}" }),
    403,
  );
  if (process.getuid() !== 0) return;
  const script = `exec 3<>/dev/tcp/127.0.0.1/${door.port}; printf 'GET ${door.pathname} HTTP/1.0\\r\\nHost: ${door.host}\\r\\n\\r\\n' >&3; head -1 <&3`;
  assert.match(
    spawnSync("bash", ["-c", script], { uid: 65534, cwd: "/", encoding: "utf8" }).stdout,
    / 403 /,
  );
});
