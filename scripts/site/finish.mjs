// Trunk's post_build hook. It turns a release build into the site: one page, two WASM files and a service worker.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { splitModule } from "./wasm.mjs";

/** @type {typeof import("../../end2end/node_modules/esbuild")} */
const esbuild = createRequire(resolve("end2end/package.json"))("esbuild");
const TARGET = ["chrome100", "firefox100", "safari15"];

/** @type {(contents: string | Buffer, encoding: "hex" | "base64") => string} */
const digest = (contents, encoding) => createHash("sha256").update(contents).digest(encoding);

/**
 * wasm-bindgen's glue, started by public/loader.js in place of its own loader, which cannot add imports.
 * @param {string} glue
 */
function appScript(glue) {
  if (!/function __wbg_get_imports\(.*function __wbg_finalize_init\(/s.test(glue))
    throw new Error("wasm-bindgen's glue has changed.");
  const contents = `${glue.replace(/^export (\{.*)?|^if \(Symbol\.dispose\).*/gm, "")}
    import { startApp } from "./public/loader.js";
    startApp(__wbg_get_imports(), __wbg_finalize_init);`;
  const options = { bundle: true, minify: true, target: TARGET, write: /** @type {const} */ (false) };
  return esbuild.buildSync({ ...options, format: "esm", stdin: { contents, resolveDir: "." } }).outputFiles[0].text;
}

/**
 * @param {string} html Trunk's page.
 * @param {string} app
 * @param {string[]} wasmFiles The play screen's, and the rest.
 */
function page(html, app, [play, rest]) {
  /** @type {(pattern: RegExp, loader: "css" | "js") => string} */
  const minified = (pattern, loader) =>
    esbuild.transformSync([...html.matchAll(pattern)].map((match) => match[1]).join("\n"), {
      loader,
      minify: true,
      target: TARGET,
    }).code;
  const [style, boot] = [minified(/<style[^>]*>(.*?)<\/style>/gs, "css"), minified(/<script>(.*?)<\/script>/gs, "js")];
  const allowed = (/** @type {string} */ source) => `'sha256-${digest(source, "base64")}'`;
  const policy = [
    "default-src 'self'",
    `script-src 'self' 'wasm-unsafe-eval' ${allowed(boot)} ${allowed(app)}`,
    `style-src ${allowed(style)}`,
    "img-src 'self' data:",
    "connect-src 'self'",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
  const early = `<meta http-equiv="Content-Security-Policy" content="${policy}">
<link id="play-wasm" rel="preload" as="fetch" crossorigin href="${play}"><link id="rest-wasm" rel="related" href="${rest}">`;
  return html
    .replace(/<(style|script)\b.*?<\/\1>|<link rel="(module)?preload"[^>]*>/gs, "")
    .replace(/\n\s*/g, "\n")
    .replace(/<meta charset[^>]*>/, (charset) => charset + early)
    .replace("</head>", () => `<style>${style}</style><script>${boot}</script></head>`)
    .replace("</body>", () => `<script type="module">${app}</script></body>`);
}

/** @param {string} site */
function finish(site) {
  const [html, glue, wasm] = ["index.html", "reversi-board.js", "reversi-board_bg.wasm"].map((name) =>
    resolve(site, name),
  );
  const { glue: script, ...parts } = splitModule(wasm, readFileSync(glue, "utf8"));
  const wasmFiles = Object.entries(parts).map(([part, bytes]) => {
    const name = `${part}-${digest(bytes, "hex").slice(0, 12)}.wasm`;
    writeFileSync(join(site, name), bytes);
    return name;
  });
  writeFileSync(html, page(readFileSync(html, "utf8"), appScript(script), wasmFiles));
  [glue, wasm].forEach((path) => rmSync(path));

  const names = readdirSync(site).sort();
  const version = digest(Buffer.concat(names.map((name) => readFileSync(join(site, name)))), "hex").slice(0, 12);
  const release = { version, wasm: wasmFiles[0], files: names.map((name) => (name === "index.html" ? "./" : name)) };
  writeFileSync(
    join(site, "service-worker.js"),
    `const RELEASE = ${JSON.stringify(release)};\n${readFileSync("public/service-worker.js")}`,
  );
}

if (process.env.TRUNK_PROFILE === "release") finish(process.env.TRUNK_STAGING_DIR ?? "dist");
