// Answers from the saved edition. It stores nothing: the page does that (app/app.js), when asked.
{
  /** @typedef {{request: Request, respondWith(answer: Promise<Response>): void}} Fetching */
  const worker = /** @type {{registration: ServiceWorkerRegistration, skipWaiting(): void}} */ (
    /** @type {unknown} */ (self)
  );
  const root = worker.registration.scope;
  const prefix = `rulebinder ${root} `;
  const isLocal = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  const NOT_SAVED = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Not saved</title>
<meta name="viewport" content="width=device-width"><meta name="color-scheme" content="light dark">
<body style="font:1.1rem/1.5 system-ui;max-width:30rem;margin:3rem auto;padding:0 1rem">
<h1>This needs a connection</h1><p>It is not part of the copy saved on this device.</p>
<p><a href="${root}index.html">Back to the rules</a></p>`;

  /** @param {URL} url */
  const savedFile = async (url) => {
    const saved = await caches.match(root, { cacheName: `${prefix}saved` });
    if (!saved) return undefined;
    const cacheName = prefix + (await saved.text());
    // The query is dropped: an edition has one version of each file.
    const path = decodeURIComponent(url.pathname.slice(new URL(root).pathname.length));
    for (const name of path === "" || path.endsWith("/") ? [`${path}index.html`] : [path, `${path}.html`]) {
      const file = await caches.match(root + name.split("/").map(encodeURIComponent).join("/"), {
        cacheName,
      });
      if (file) return file;
    }
    return undefined;
  };

  /** A preview that has taken over this address must be seen, so the saved copy gives way. @param {URL} url */
  const yieldToPreview = async (url) => {
    const live = await fetch(url, { cache: "no-store" });
    const isPage = live.headers.get("content-type")?.startsWith("text/html");
    if (!isPage || !(await live.text()).includes("var livereload = ")) return;
    for (const name of await caches.keys()) if (name.startsWith(prefix)) await caches.delete(name);
    worker.registration.unregister();
  };

  /** @param {Request} request @param {URL} url */
  const answer = async (request, url) => {
    const isPage = request.mode === "navigate";
    if (isPage && isLocal) await yieldToPreview(url).catch(() => {});
    const file = await savedFile(url).catch(() => undefined);
    if (file) return file;
    const headers = { "content-type": "text/html" };
    return fetch(request).catch(() => (isPage ? new Response(NOT_SAVED, { headers }) : Response.error()));
  };

  addEventListener("install", () => worker.skipWaiting());
  addEventListener("fetch", (event) => {
    const fetching = /** @type {Fetching} */ (/** @type {unknown} */ (event));
    const { request } = fetching;
    const url = new URL(request.url);
    if (request.method === "GET" && url.href.startsWith(root) && !url.searchParams.has("edition")) {
      fetching.respondWith(answer(request, url));
    }
  });
}
