// Runs before the first paint, and has to parse in browsers too old for the app.

// The chosen theme must not flash in late.
try {
  const sitePath = location.pathname.replace(/index\.html$/, "");
  const theme = /&theme=(light|dark)/.exec(localStorage.getItem("reversi-board:" + sitePath + ":preferences") || "");
  if (theme) document.documentElement.dataset.theme = theme[1];
} catch (_denied) {
  // The system's theme applies.
}

addEventListener("DOMContentLoaded", () => {
  const notice = document.getElementById("unsupported");
  if (notice && typeof WebAssembly !== "object") notice.hidden = false;
});
