// Writes the transcript of a recorded program: see transcript.py. Node loads it ahead of the program.

const { writeFileSync } = require("node:fs");

const [IDLE, EVENTS, BYTES, DEPTH, TAIL, ITEMS, FLAT, COMMAS] =
  process.env.TEEN_SHARK_BUDGET.split(" ").map(Number);
const LONGEST = 30000;
const DEEPEST = 6;
const MARK = -99;

// The key of the method that the instrumenter adds to a class with #private fields.
const privateFields = Symbol("private fields");

const lines = [];
const before = [];
const stack = [-1];
const count = { events: 0, idle: 0, bytes: 0, tail: 0, commas: 0 };
let spent = null;

function list(items, nesting) {
  let text = "";
  const length = items.length > FLAT ? ITEMS : items.length;
  for (let index = 0; index < length; index++) text += (index ? "," : "") + json(items[index], nesting + 1);
  return `[${text}]`;
}

function json(value, nesting) {
  // A class is a function, and its static fields are its properties.
  const hasFields = typeof value === "object" ? value !== null : typeof value === "function" && nesting === 0;
  if (!hasFields || nesting > DEEPEST || count.commas > LONGEST) {
    count.commas++;
    if (typeof value === "string") return /^\d{1,4}$/.test(value) ? Number(value) : value ? MARK : "null";
    return Number.isSafeInteger(value) ? value : typeof value === "boolean" ? Number(value) : "null";
  }
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return list(value, nesting);
  if (value instanceof Set) return list([...value], nesting);
  // The library's objects are large, and have getters with side effects.
  if (value === globalThis || "_events" in value || "readFileSync" in value) return "null";
  const entries = value instanceof Map ? [...value] : Object.entries(value);
  if (privateFields in value) entries.push(...Object.entries(value[privateFields]()));
  if (value instanceof Map || /\d/.test(entries[0]?.[0][0])) {
    // A cell is often the key "row,column".
    const keyed = entries.map(([key, item]) => [String(key).match(/\d+/g)?.map(Number), item]);
    return `{"=":${list(keyed, nesting - 2)}}`;
  }
  const fields = entries
    .slice(0, FLAT)
    .map(([key, item]) => `${JSON.stringify(key)}:${json(item, nesting + 1)}`);
  return `{${fields}}`;
}

function end(how) {
  lines.push(`${JSON.stringify({ end: how })}\n`);
  writeFileSync(process.env.TEEN_SHARK_TRANSCRIPT, lines.join(""));
}

function pass(site) {
  stack[stack.length - 1] = site;
  count.events++;
  count.idle++;
  if (spent === null) {
    if (count.idle > IDLE) spent = "idle";
    else if (stack.length > DEPTH) spent = "depth";
    else if (count.events > EVENTS) spent = "events";
    else if (count.bytes > BYTES) spent = "bytes";
  } else if (++count.tail > TAIL || count.bytes > 2 * BYTES) {
    end(spent);
    process.reallyExit(0);
  }
}

// `variables` has the number of each, and then a function that reads it.
function event(site, variables) {
  let changes = "";
  for (let index = 0; index < variables.length; index += 2) {
    let now;
    count.commas = 0;
    try {
      now = json(variables[index + 1](), 0);
    } catch {
      continue;
    }
    const isBoard = count.commas > COMMAS;
    if (!(isBoard || spent || typeof now === "number") || now.length > LONGEST) now = "null";
    if (now !== (before[variables[index]] ?? "null")) {
      before[variables[index]] = now;
      changes += `,${variables[index]},${now}`;
      if (isBoard) count.idle = 0;
    }
  }
  lines.push(`[${stack.length},${stack[stack.length - 1]},${site}${changes}]\n`);
  count.bytes += lines[lines.length - 1].length;
  pass(site);
}

process.on("exit", () => end("exit"));
const enter = () => stack.push(-1);
const leave = () => stack.pop();
globalThis.teenSharkRecorder = { event, pass, enter, leave, privateFields };
