// Runs before the first paint, and has to parse in browsers too old for the app.

/* exported startApp */

// The chosen theme must not flash in late.
try {
  const sitePath = location.pathname.replace(/index\.html$/, "");
  const theme = /&theme=(light|dark)/.exec(localStorage.getItem("reversi-board:" + sitePath + ":preferences") || "");
  if (theme) document.documentElement.dataset.theme = theme[1];
} catch (_denied) {
  // The system's theme applies.
}

/** @param {string} id */
function showNotice(id) {
  const notice = document.getElementById(id);
  if (notice) notice.hidden = false;
}

/**
 * @param {() => Promise<{ default: (options: { module_or_path: unknown }) => Promise<unknown> }>} loadGlue
 * @param {string | Uint8Array} wasm The module's address, or its bytes.
 */
function startApp(loadGlue, wasm) {
  if (typeof WebAssembly !== "object") return showNotice("unsupported");
  loadGlue()
    .then((glue) => glue.default({ module_or_path: wasm }))
    .catch((error) => {
      console.warn(error);
      showNotice("failure");
    });
}
