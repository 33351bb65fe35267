// Optimises the module, and splits off what the play screen does not need at first.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

// A function that names one of these paths is loaded later, with all that only such functions call. The entry points
// are `#[inline(never)]`, to keep their names. A wrong entry costs time, not correctness: see public/loader.js.
const LATER = [
  "ui::(learn|setup|worksheet)::",
  "ui::help::screen",
  "ui::records::share::(contents|link_offer|copyable|qr_code)",
  "ui::records::open::(contents|game_list)",
  "ui::board::diagram::ink_marks",
  "state::App>::open_(file|bytes|record)",
  "state::opener::Opener>::(list|search)",
  "command::typed::",
  "notation::(pgn|ggf|sgf|tree|transcript|reader|decode)::",
  "lessons::(generator::Generator|quiz|question|worksheet)",
];
// Leptos links in the streams of its server half, which never run.
const IS_LATER = new RegExp(`reversi_board::(${LATER.join("|")})|wasm_streams::`);

// The compiler merges equal functions under one of their names, so the name of a short one says little.
const SHORT_FUNCTION_LINES = 40;

const EMPTY_MODULE = Buffer.from("\0asm\x01\0\0\0");
const FEATURES = [
  "bulk-memory",
  "nontrapping-float-to-int",
  "sign-ext",
  "reference-types",
  "multivalue",
  "mutable-globals",
];
const OPTIMISE = [
  "-Oz",
  "--converge",
  "--low-memory-unused",
  "--zero-filled-memory",
  "--one-caller-inline-max-function-size=30",
];

/**
 * The names of the functions that a module defines, in order.
 * @param {Buffer<ArrayBuffer>} wasm
 * @returns {string[]}
 */
function functionNames(wasm) {
  const module = new WebAssembly.Module(wasm);
  const imported = WebAssembly.Module.imports(module).filter(({ kind }) => kind === "function").length;
  const section = Buffer.from(WebAssembly.Module.customSections(module, "name")[0]);
  let offset = 0;
  /** @returns {number} */
  const leb128 = () => (section[offset] < 128 ? section[offset++] : section[offset++] - 128 + 128 * leb128());
  const bytes = () => {
    const length = leb128();
    return section.subarray(offset, (offset += length));
  };
  const FUNCTION_NAMES = 1;
  while (leb128() !== FUNCTION_NAMES) bytes();
  leb128();
  const names = [];
  for (let left = leb128(); left > 0; left--)
    names[leb128()] = bytes()
      .toString()
      .replace(/\[[0-9a-f]+\]/g, "");
  return names.slice(imported);
}

/**
 * The functions that nothing on the play screen leads to, by number.
 * @param {string} text The module's text form, with functions named by number.
 * @param {string[]} names
 * @returns {number[]}
 */
function laterFunctions(text, names) {
  const [head, ...bodies] = text.split(/\n \(func (?=\$\d)/);
  /** @type {(part: string, pattern: RegExp) => number[]} */
  const numbers = (part, pattern) => [...part.matchAll(pattern)].map((match) => Number(match[1]));
  const inTable = numbers(head.match(/\n \(elem .*/g)?.join() ?? "", /(?<=[\d)] |func )\$(\d+)/g);
  const isLater = (/** @type {number} */ index) =>
    IS_LATER.test(names[index]) && bodies[index].split("\n").length > SHORT_FUNCTION_LINES;
  // A set visits what is added to it while it is being iterated.
  const needed = new Set([
    ...numbers(head, /\((?:func|start) \$(\d+)/g),
    ...inTable.filter((index) => !isLater(index)),
  ]);
  for (const caller of needed) {
    for (const callee of numbers(bodies[caller], /call \$(\d+)/g)) if (!isLater(callee)) needed.add(callee);
  }
  return bodies.map((_, index) => index).filter((index) => !needed.has(index));
}

/**
 * The names that the module and its glue share end in hashes, which do not compress. This numbers them instead.
 * @returns {(text: string) => string}
 */
function nameShortener() {
  /** @type {Map<string, string>} */
  const short = new Map();
  return (text) =>
    text.replace(
      /\b__wbg_\w+_[0-9a-f]{16}\b/g,
      (name) => short.get(name) ?? String(short.set(name, `$${short.size}`).get(name)),
    );
}

/**
 * @param {string} path wasm-bindgen's output, with its function names.
 * @param {string} glue Its JavaScript.
 * @returns {{ glue: string, play: Buffer, rest: Buffer }}
 */
export function splitModule(path, glue) {
  const cwd = mkdtempSync(join(tmpdir(), "reversi-board-"));
  /** @type {(tool: string, ...values: string[]) => string} */
  const run = (tool, ...values) =>
    execFileSync(
      join(process.env.BINARYEN_BIN ?? "", tool),
      [...FEATURES.map((feature) => `--enable-${feature}`), ...values],
      {
        cwd,
        encoding: "utf8",
        maxBuffer: 2 ** 30,
      },
    );
  const read = (/** @type {string} */ name) => readFileSync(join(cwd, name));
  try {
    run("wasm-opt", path, ...OPTIMISE, "--debuginfo", "--strip-dwarf", "-o", "named.wasm");
    run("wasm-opt", "named.wasm", "--strip-debug", "--strip-producers", "--strip-target-features", "-o", "whole.wasm");
    const text = run("wasm-dis", "whole.wasm");
    const shorten = nameShortener();
    writeFileSync(join(cwd, "whole.wat"), shorten(text));
    run("wasm-as", "whole.wat", "-o", "whole.wasm");
    const later = laterFunctions(text, functionNames(read("named.wasm")));
    writeFileSync(join(cwd, "later.txt"), later.join("\n"));
    run(
      "wasm-split",
      "whole.wasm",
      "--split-funcs=@later.txt",
      "--export-prefix=%",
      "-o1",
      "play.wasm",
      "-o2",
      "rest.wasm",
    );
    for (const part of ["play.wasm", "rest.wasm"]) run("wasm-opt", part, "-Oz", "-o", part);
    return { glue: shorten(glue), play: read("play.wasm"), rest: read("rest.wasm") };
  } catch (error) {
    if (/** @type {NodeJS.ErrnoException} */ (error).code !== "ENOENT") throw error;
    console.warn("Without Binaryen, the module is neither optimised nor split.");
    return { glue, play: readFileSync(path), rest: EMPTY_MODULE };
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
