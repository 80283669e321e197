// Keeps one whole release for offline use. The build puts `RELEASE` above this script.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = new URL(worker.registration.scope);
// Other sites may share this origin, so every cache of ours is named for this folder.
const PREFIX = `lights-out:${scope.pathname}:`;
const CURRENT = PREFIX + RELEASE.name;

/** Parts have their content's hash in their name, so any copy is the right one. @param {string} path */
const isPart = (path) => /^(runtime|engine)\/\w+-[0-9a-f]{12}\.js$/.test(path);

/** Our caches, oldest first. */
async function ourCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

/** @param {string} path */
async function keptCopy(path) {
  for (const cacheName of isPart(path) ? await ourCaches() : [CURRENT]) {
    const copy = await caches.match(new URL(path, scope), { cacheName });
    if (copy) return copy;
  }
  return undefined;
}

/** The file, only if it is this release's. @param {string} path @param {string} integrity */
async function download(path, integrity) {
  const address = new URL(path === "index.html" ? "./" : path, scope);
  const response = await fetch(address, { integrity }).catch(() =>
    fetch(address, { integrity, cache: "reload" }),
  );
  // A fresh response, since one that was redirected cannot answer a navigation.
  const type = response.headers.get("Content-Type") ?? "";
  return new Response(await response.blob(), { headers: { "Content-Type": type } });
}

/** Nothing is stored until every file is in hand, so an update arrives whole or not at all. */
async function install() {
  const files = await Promise.all(
    Object.entries(RELEASE.files).map(async ([path, integrity]) => ({
      address: new URL(path, scope),
      response: (await keptCopy(path)) ?? (await download(path, integrity)),
    })),
  );
  const cache = await caches.open(CURRENT);
  await Promise.all(files.map(({ address, response }) => cache.put(address, response)));
  await worker.skipWaiting();
}

/** The release before stays, since a page of it may still be loading its parts. */
async function activate() {
  const older = (await ourCaches()).filter((name) => name !== CURRENT);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const address = new URL(event.request.url);
  if (event.request.method !== "GET" || !address.href.startsWith(scope.href)) return;
  const path = address.pathname.slice(scope.pathname.length) || "index.html";
  if (Object.hasOwn(RELEASE.files, path) || isPart(path)) {
    event.respondWith(keptCopy(path).then((copy) => copy ?? fetch(event.request)));
  }
});
