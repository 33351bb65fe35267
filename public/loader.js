// Starts the release build: the play screen's WASM at once, and the rest a moment later.
import { isCached, workOffline } from "./offline.js";

/** Long enough for the first move to have the network and the processor to itself. */
const HEAD_START_MS = 1000;

/** @param {string} id */
const addressOf = (id) => document.getElementById(id)?.getAttribute("href") ?? "";

function showFailure() {
  document.getElementById("failure")?.removeAttribute("hidden");
}

/** @param {string} address */
async function compile(address) {
  const response = await fetch(address);
  const canStream = response.headers.get("Content-Type") === "application/wasm";
  return canStream ? WebAssembly.compileStreaming(response) : WebAssembly.compile(await response.arrayBuffer());
}

/**
 * A call from WASM cannot wait for a promise, so this one blocks.
 * @param {string} address
 */
function compileNow(address) {
  const request = new XMLHttpRequest();
  request.open("GET", address, false);
  request.overrideMimeType("text/plain; charset=x-user-defined");
  request.send();
  return new WebAssembly.Module(Uint8Array.from(request.responseText, (letter) => letter.charCodeAt(0)));
}

/**
 * @param {WebAssembly.Imports} imports What wasm-bindgen's glue gives the module.
 * @param {(instance: WebAssembly.Instance, module: WebAssembly.Module) => void} run Has the glue run it.
 */
async function start(imports, run) {
  const restAddress = addressOf("rest-wasm");
  const isOneFile = restAddress.startsWith("data:");
  // A blocking request skips the service worker, and the host may be gone or have another release by now.
  const restAtOnce = isOneFile || isCached() || /^#\/(?!play)/.test(location.hash) ? compile(restAddress) : null;
  const module = await compile(addressOf("play-wasm"));
  let hasRest = false;

  // Until the rest is in, its functions are placeholders in a table, each named for its slot.
  const placeholder = (/** @type {number} */ slot, /** @type {unknown[]} */ values) => {
    const tables = Object.values(play.exports).filter((part) => part instanceof WebAssembly.Table);
    const slots = () => tables.map((table) => slot < table.length && table.get(slot));
    const before = slots();
    try {
      new WebAssembly.Instance(compileNow(restAddress), { primary: play.exports });
    } catch (error) {
      showFailure();
      throw error;
    }
    hasRest = true;
    return slots().find((entry, index) => entry !== before[index])(...values);
  };
  for (const { module: from, name } of WebAssembly.Module.imports(module)) {
    if (from.startsWith("placeholder")) {
      (imports[from] ??= {})[name] = (/** @type {unknown[]} */ ...values) => placeholder(Number(name), values);
    }
  }
  const play = await WebAssembly.instantiate(module, imports);

  const addRest = async () => {
    if (!hasRest) await WebAssembly.instantiate(await (restAtOnce ?? compile(restAddress)), { primary: play.exports });
    hasRest = true;
  };
  if (restAtOnce) await addRest();
  run(play, module);
  // A failure here stops nothing: a placeholder tries again when the rest is needed.
  if (!isOneFile) setTimeout(() => addRest().then(workOffline).catch(console.warn), HEAD_START_MS);
}

/** @type {(...glue: Parameters<typeof start>) => void} */
export function startApp(imports, run) {
  if (typeof WebAssembly !== "object") return;
  start(imports, run).catch((error) => {
    console.warn(error);
    showFailure();
  });
}
