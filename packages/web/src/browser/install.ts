/** The worker fetches every page's script, which must not slow the first one down. */
const HEAD_START_MS = 3000;

export async function startWorker(): Promise<ServiceWorkerRegistration> {
  await navigator.serviceWorker.register("/worker.js");
  return navigator.serviceWorker.ready;
}

/** Lets the site open without a network. Browsers allow that only over HTTPS and on localhost. */
export function installWhenLoaded(): void {
  const install = () => startWorker().catch(() => "The site works without it, while online.");
  window.addEventListener("load", () => setTimeout(install, HEAD_START_MS));
}
