import assert from "node:assert/strict";
import { test } from "node:test";
import { shortForms } from "../../src/web/page/board/palette.js";
import { describe, toMiniZinc } from "../../src/web/page/start/description.js";
import { suggest } from "../../src/web/page/teach/completion.js";
import { serve } from "./support/server.js";

const field = (list, name = "") => ({ name, list });
const members = (list) => describe(field(list), field(""), field("x, y")).axes[0].members;

test("lists may have ranges, and be pasted from a spreadsheet", () => {
  assert.deepEqual(members("1-3, 7 to 8, 10..11"), ["1", "2", "3", "7", "8", "10", "11"]);
  assert.deepEqual(members("-1 to 1"), ["-1", "0", "1"]);
  assert.deepEqual(members("Sat-Tue"), ["Sat", "Sun", "Mon", "Tue"]);
  assert.deepEqual(members("monday to Wednesday"), ["Monday", "Tuesday", "Wednesday"]);
  assert.deepEqual(members(" Anna\r\nMary-Jane\tO'Neil;\n"), ["Anna", "Mary-Jane", "O’Neil"]);
});

test("lists keep their order, and what only looks like a range stays whole", () => {
  assert.deepEqual(members("9,10,11,12,1,2,3"), ["9", "10", "11", "12", "1", "2", "3"]);
  assert.deepEqual(members("9-10, 10-11"), ["9-10", "10-11"]);
  assert.deepEqual(members("P1-P3, Room 8-9"), ["P1", "P2", "P3", "Room 8", "Room 9"]);
  assert.deepEqual(members("Mon-Thurs"), ["Mon", "Tue", "Wed", "Thu"]);
  assert.deepEqual(members("Mon Tue Wed"), ["Mon", "Tue", "Wed"]);
  assert.deepEqual(members("Smith, Anna\nLee, Ben"), ["Smith, Anna", "Lee, Ben"]);
  assert.deepEqual(members('"Smith, Anna", Ben'), ["Smith, Anna", "Ben"]);
  assert.deepEqual(members("2027-02-27 to 2027-03-01"), ["2027-02-27", "2027-02-28", "2027-03-01"]);
});

test("dates, times and groups reach the schema", async (t) => {
  const server = await serve(t);
  const parts = [
    field("Anna, Ben", "Nurse"),
    field("2027-03-01 to 2027-03-14"),
    field("early 7:00-14:30, off", "Shift"),
  ];
  const minizinc = toMiniZinc(describe(...parts, "Senior: Ben"));
  const { session } = await server.call("create", { name: "form.mzn", minizinc });
  const { schema } = await server.call("view", { session, name: "layout" });
  const [, days, shifts, hours] = schema.dimensions;
  assert.deepEqual(
    [days.weeks, shifts.clock, hours.values],
    [[0, 7], { early: "07:00-14:30" }, [450, 0]],
  );
  assert.deepEqual(schema.groups, [{ name: "Senior", of: "Nurse", members: ["Ben"] }]);
  assert.throws(() => describe(...parts, "Senior: Ben, Zoe"), /“Zoe”/);
});

test("short forms are never digits, and never alike", () => {
  const forms = (...values) => [...shortForms({ kind: "enum", values }).values()];
  assert.deepEqual(forms("early", "late", "off"), ["E", "L", "O"]);
  assert.deepEqual(forms("Night A", "Night B", "LD", "LDN"), ["NA", "NB", "LD", "LDN"]);
});

test("a form that makes no table says why", () => {
  assert.throws(() => members(""), /List the rows/);
  assert.throws(() => members("Anna, Ben, Anna"), /“Anna” is in the same list twice/);
  assert.throws(() => members("x, z"), /“x” is used for two different things/);
  assert.throws(() => members("1-999999999"), /at most 1000/);
  assert.throws(() => describe(field("1-3"), field(""), field("one")), /at least two/);
});

test("a label that is MiniZinc's own is put in brackets", () => {
  const { cell } = describe(field("Anna, Ben"), field(""), field("-, in, complete, out"), "");
  assert.deepEqual(cell.members, ["(-)", "(in)", "(complete)", "out"]);
});

test("whatever names are typed reach the table as they are", async (t) => {
  const server = await serve(t);
  const pieces = [
    "<b>",
    "José",
    "enum",
    "plan",
    "%",
    '"',
    "}",
    "/* a",
    "=1",
    "Ω",
    "a b",
    "_",
    "9",
    "😀",
  ];
  let seed = 1;
  const piece = () => pieces[(seed = (seed * 48271) % 2147483647) % pieces.length];
  for (let round = 0; round < 20; round++) {
    const names = [...new Set([piece(), piece() + piece(), `${piece()}x${piece()}`, "plan"])];
    const minizinc = toMiniZinc(
      describe(field(names.join(), `${piece()}!`), field("4, 2"), field("on, off")),
    );
    const { session, error } = await server.call("create", { name: "form.mzn", minizinc });
    assert.equal(error, undefined, minizinc);
    const { tables } = await server.call("view", { session, name: "layout" });
    assert.deepEqual(
      tables[0].axes.map(({ labels }) => labels),
      [names, ["4", "2"]],
    );
  }
});

test("completion ignores case and accents, and spans words", () => {
  const names = ["José", "Jonas", "Aunt May"];
  assert.deepEqual(
    suggest("never jo", names).map(({ name }) => name),
    ["José", "Jonas"],
  );
  assert.deepEqual(suggest("keep aunt m", names), [{ name: "Aunt May", start: 5 }]);
  assert.deepEqual(suggest("jose", names), []);
  assert.deepEqual(suggest("mojo", names), []);
});
