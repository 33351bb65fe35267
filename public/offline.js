// Installs the service worker, and offers a new release without ever forcing it.

/** @returns {boolean} Whether this page came from the offline cache. */
export function isCached() {
  try {
    return Boolean(navigator.serviceWorker?.controller);
  } catch {
    // A sandboxed frame may not even ask.
    return false;
  }
}

export async function workOffline() {
  // There is none on plain HTTP, nor from a file.
  const workers = navigator.serviceWorker;
  const button = document.getElementById("update");
  if (!workers || !button) return;
  const registration = await workers.register("service-worker.js");

  const offer = () => {
    if (!registration.waiting || !registration.active || !button.hidden) return;
    button.hidden = false;
    const announcement = Object.assign(document.createElement("p"), { textContent: button.dataset.speech });
    document.getElementById("announcer")?.append(announcement);
  };
  const follow = () => registration.installing?.addEventListener("statechange", offer);
  offer();
  follow();
  registration.addEventListener("updatefound", follow);

  button.addEventListener("click", () => {
    // Another tab may have taken the update already.
    if (!registration.waiting) return location.reload();
    workers.addEventListener("controllerchange", () => location.reload());
    registration.waiting.postMessage("take over");
  });
}
