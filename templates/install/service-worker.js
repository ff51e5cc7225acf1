// Shows the offline page when a page cannot be reached. It stores nothing but that page's styles.
"use strict";

const PAGE = "{{ page|escapejs }}";
const HEADERS = { "Content-Type": "text/html; charset=utf-8", "Content-Security-Policy": "{{ policy|escapejs }}" };
const STYLES = new URL("{% static 'css/offline.css' %}", location).href;
const offline = () => new Response(PAGE, { status: 503, headers: HEADERS });

addEventListener("install", (event) => {
  // Where the browser can, other requests do not even wake this worker.
  event.addRoutes?.([
    { condition: { urlPattern: STYLES }, source: "fetch-event" },
    { condition: { requestMode: "navigate", requestMethod: "GET" }, source: "fetch-event" },
    { condition: { urlPattern: "/*" }, source: "network" },
  ]);
  event.waitUntil(caches.delete("offline").then(() => caches.open("offline")).then((cache) => cache.add(STYLES)));
  skipWaiting();
});

// A page's request then leaves while the worker is still waking.
addEventListener("activate", (event) => event.waitUntil(registration.navigationPreload?.enable()));

async function visit({ request, preloadResponse }) {
  const response = (await preloadResponse) ?? (await fetch(request));
  return response.status === 502 ? offline() : response; // A proxy with no server behind it.
}

addEventListener("fetch", (event) => {
  const { mode, method, url } = event.request;
  if (mode === "navigate" && method === "GET") event.respondWith(visit(event).catch(offline));
  else if (url === STYLES) event.respondWith(caches.match(STYLES, { ignoreVary: true }).then((kept) => kept ?? fetch(STYLES)));
});
