// Keeps one whole release in a cache. A new release waits until the user takes it, or closes every tab.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** @type {{ version: string, files: string[], wasm: string }} */
// @ts-expect-error scripts/site/finish.mjs defines it.
const release = RELEASE;

// Caches are shared by a whole host, so the scope keeps two copies of the site apart.
const prefix = `reversi-board ${worker.registration.scope} `;
const cacheName = prefix + release.version;

async function install() {
  const cache = await caches.open(cacheName);
  // The name of a WASM file changes with its contents, so the browser's own copy of it is good.
  await cache.addAll(
    release.files.map((file) => new Request(file, { cache: file.endsWith(".wasm") ? "force-cache" : "no-cache" })),
  );
  const page = await (await cache.match("./"))?.text();
  if (!page?.includes(release.wasm)) throw new Error("The host is between two releases.");
}

async function activate() {
  const stale = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName);
  await Promise.all(stale.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", () => worker.skipWaiting());

worker.addEventListener("fetch", (event) => {
  const address = event.request.url.replace(/[?#].*/, "").replace(/index\.html$/, "");
  if (
    event.request.method === "GET" &&
    release.files.some((file) => new URL(file, worker.registration.scope).href === address)
  ) {
    event.respondWith(
      caches.match(address, { cacheName, ignoreVary: true }).then((cached) => cached ?? fetch(event.request)),
    );
  }
});
