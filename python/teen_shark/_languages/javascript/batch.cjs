// The batch for JavaScript: each board runs in a fresh context, with its own globals, built-in
// objects and copies of the learner's modules. See `batch.py` for the protocol.
//
//     node batch.cjs SCRIPT commonjs|module

const { Console } = require("node:console");
const EventEmitter = require("node:events");
const fs = require("node:fs");
const { builtinModules, createRequire } = require("node:module");
const path = require("node:path");
const { Readable, Writable } = require("node:stream");
const { pathToFileURL } = require("node:url");
const vm = require("node:vm");

const BOARD_BYTES = Number(process.env.TEEN_SHARK_BOARD_BYTES);
const script = path.resolve(process.argv[2]);
const { TEEN_SHARK_BATCH: folder, TEEN_SHARK_INPUTS, TEEN_SHARK_MARK: mark, ...environment } = process.env;
const inputs = TEEN_SHARK_INPUTS.split("\n");
const boards = fs.readFileSync(path.join(folder, "boards"));
const listed = path.join(folder, "variants");
const variants = fs.existsSync(listed) ? fs.readFileSync(listed, "utf8").split("\0") : null;
const progress = fs.openSync(path.join(folder, "progress"), "a");
const files = new Set(fs.readdirSync("."));
const ownGlobals = new Set(vm.runInNewContext("Object.getOwnPropertyNames(globalThis)"));
const nodeGlobals = Object.getOwnPropertyNames(globalThis).filter((name) => !ownGlobals.has(name));
const READERS = ["createReadStream", "open", "openSync", "read", "readSync", "readFile", "readFileSync"];
const EXIT = Symbol("exit");

function cached(make) {
  const known = new Map();
  return (key) => known.get(key) ?? known.set(key, make(key)).get(key);
}

let variant = null;
const savedText = cached((file) => fs.readFileSync(file, "utf8"));
const sourceOf = (file) => ((file === script && variant?.text) || savedText(file)).replace(/^#!.*/, "");
const resolverOf = cached((file) => cached(createRequire(file).resolve));
const compile = (filename) =>
  new vm.Script(`(function (exports, require, module, __filename, __dirname) {${sourceOf(filename)}\n})`, {
    filename,
  });
const compiled = variants ? compile : cached(compile);
const isBuiltIn = (name) => builtinModules.includes(name.replace(/^node:/, ""));

/** Gives `object` properties that are made on first use, and can be overwritten. */
function withLazy(object, makers) {
  for (const [name, make] of Object.entries(makers)) {
    const set = (value) => Object.defineProperty(object, name, { value, writable: true })[name];
    Object.defineProperty(object, name, { get: () => set(make()), set, configurable: true });
  }
  return object;
}

class Run {
  hasExited = false;
  stoppers = [];
  modules = new Map();

  constructor(board) {
    this.stdin = fs.openSync(inputs[0], "r");
    this.process = this.makeProcess(board);
    this.libraries = cached((name) => this.makeLibrary(name));
    // Without that constant, every global is looked up through a slow proxy.
    this.context = vm.createContext(vm.constants?.DONT_CONTEXTIFY ?? {});
    const timers = ["Timeout", "Interval", "Immediate"].map((kind) => [
      `set${kind}`,
      () => this.makeTimer(kind),
    ]);
    withLazy(this.context, {
      ...Object.fromEntries(nodeGlobals.map((name) => [name, () => globalThis[name]])),
      ...Object.fromEntries(timers),
      global: () => vm.runInContext("globalThis", this.context),
      process: () => this.process,
      console: () => this.libraries("console"),
    });
    if (variant) {
      // Inside the context, where it is as quick as the program's own functions.
      const meter = `let teenSharkFuel = ${variant.fuel};
        const teenSharkUseFuel = () => { if (--teenSharkFuel < 0) process.exit(1); };`;
      vm.runInContext(meter, this.context);
    }
  }

  makeProcess(board) {
    const output = (fd) => () => {
      const write = (bytes, _encoding, done) => {
        if (!this.hasExited) fs.writeSync(fd, bytes);
        done();
      };
      return Object.assign(new Writable({ write }), { fd });
    };
    const made = withLazy(Object.create(process), {
      stdin: () => Object.assign(Readable.from([board], { objectMode: false }), { fd: 0 }),
      stdout: output(1),
      stderr: output(2),
      env: () => ({ ...environment }),
      argv: () => [process.execPath, script],
      exitCode: () => undefined,
      exit: () => (code) => {
        this.exit(code);
        throw EXIT;
      },
    });
    EventEmitter.init.call(made);
    return made;
  }

  makeTimer(kind) {
    return (...rest) => {
      const timer = globalThis[`set${kind}`](...rest);
      this.stoppers.push(() => globalThis[`clear${kind}`](timer));
      return timer;
    };
  }

  makeLibrary(name) {
    if (name === "process") return this.process;
    if (name === "console") return new Console(this.process.stdout, this.process.stderr);
    const library = require(name);
    const own = typeof library === "object" ? Object.create(library) : library;
    if (name === "fs" || name === "fs/promises") {
      for (const reader of READERS.filter((each) => each in library)) {
        own[reader] = (file, ...rest) => library[reader](this.inPlaceOfStdin(file), ...rest);
      }
    }
    if (name === "fs") {
      withLazy(own, { promises: () => this.libraries("fs/promises") });
      own.writeSync = (...rest) => (this.hasExited ? 0 : fs.writeSync(...rest));
    }
    return own;
  }

  /** Node cannot rewind descriptor 0, and on macOS opening /dev/stdin goes on from where that stands. */
  inPlaceOfStdin(file) {
    if (file === 0) return this.stdin;
    return file === "/dev/stdin" || file === "/dev/fd/0" ? inputs[0] : file;
  }

  require(name, from) {
    if (isBuiltIn(name)) return this.libraries(name.replace(/^node:/, ""));
    const file = resolverOf(from)(name);
    if (!this.modules.has(file)) {
      const module = { exports: vm.runInContext("({})", this.context), filename: file };
      this.modules.set(file, module);
      if (file.endsWith(".json")) {
        module.exports = vm.runInContext("JSON.parse", this.context)(sourceOf(file));
      } else {
        const require = Object.assign((name) => this.require(name, file), { main: this.modules.get(script) });
        const body = compiled(file).runInContext(this.context);
        body.call(module.exports, module.exports, require, module, file, path.dirname(file));
      }
    }
    return this.modules.get(file).exports;
  }

  /** An ES module that is yet to be linked. */
  module(name, from) {
    const key = isBuiltIn(name) ? name : resolverOf(from)(name);
    const options = { context: this.context, identifier: key };
    if (this.modules.has(key)) return this.modules.get(key);
    let made;
    if (isBuiltIn(name)) {
      const library = this.require(name, from);
      const names = Object.keys(require(name)).filter((each) => sourceOf(from).includes(each));
      const fill = () => {
        for (const each of names) made.setExport(each, library[each]);
        made.setExport("default", library);
      };
      made = new vm.SyntheticModule([...names, "default"], fill, options);
    } else {
      const initializeImportMeta = (meta) =>
        Object.assign(meta, { url: pathToFileURL(key).href, filename: key, dirname: path.dirname(key) });
      made = new vm.SourceTextModule(sourceOf(key), { ...options, initializeImportMeta });
    }
    return this.modules.set(key, made).get(key);
  }

  async start() {
    if (process.argv[3] === "commonjs") return void this.require(script, script);
    const main = this.module(script, script);
    await main.link((name, from) => this.module(name, from.identifier));
    this.process.exitCode = 13; // what Node gives if a top-level `await` never ends
    await main.evaluate();
    if (this.process.exitCode === 13) this.process.exitCode = undefined;
  }

  exit(code) {
    this.process.exitCode = code ?? this.process.exitCode;
    if (this.isExiting) return;
    this.isExiting = true;
    try {
      this.process.emit("exit", this.process.exitCode ?? 0);
    } catch (error) {
      this.crash(error);
    }
    this.exitCode = Number(this.process.exitCode) & 255;
    this.hasExited = true;
    for (const stop of this.stoppers) stop();
  }

  crash(error) {
    if (error === EXIT || this.hasExited) return;
    fs.writeSync(2, `${error?.stack ?? error}\n`);
    this.exit(1);
  }
}

function* eachBoard() {
  for (let start = 0; start < boards.length; start += BOARD_BYTES) {
    const board = boards.subarray(start, start + BOARD_BYTES);
    for (const name of inputs)
      fs.writeFileSync(name, board, { flag: fs.constants.O_WRONLY | fs.constants.O_CREAT });
    variant = variants?.[start / BOARD_BYTES].match(/^(?<fuel>\d+)\n(?<text>.*)/s).groups;
    const before = process.resourceUsage();
    const run = new Run(Buffer.from(board));
    const crash = (error) => run.crash(error);
    process.removeAllListeners("uncaughtException").on("uncaughtException", crash);
    process.removeAllListeners("unhandledRejection").on("unhandledRejection", crash);
    setImmediate(() => run.start().catch(crash));
    yield;
    if (!run.hasExited && run.process.emit("beforeExit", 0)) yield setImmediate(() => {});
    run.exit();
    const after = process.resourceUsage();
    const microseconds = after.userCPUTime + after.systemCPUTime - before.userCPUTime - before.systemCPUTime;
    fs.closeSync(run.stdin);
    for (const name of fs.readdirSync(".")) if (!files.has(name)) fs.rmSync(name, { recursive: true });
    for (const fd of [1, 2]) fs.writeSync(fd, mark);
    fs.writeSync(progress, `${run.exitCode} ${microseconds} ${1024 * (after.maxRSS - before.maxRSS)}\n`);
  }
}

// A board is over when the event loop has nothing left to do, as a process would be.
const steps = eachBoard();
process.on("beforeExit", () => steps.next());
