// The service worker. It shows pushes and opens them. It caches nothing, and answers no request.

self.addEventListener('install', () => self.skipWaiting());

self.addEventListener('push', (event) => {
  const { title, body, href, tag } = event.data.json();
  event.waitUntil(
    self.registration.showNotification(title, {
      body,
      tag,
      renotify: true,
      data: href,
    }),
  );
});

/** A tab that shows something else may hold unsent words, so it is left alone. */
async function openPage(href) {
  const address = new URL(href, self.location.origin).href;
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  const tab = tabs.find(({ url }) => url === address);
  return tab ? tab.focus() : self.clients.openWindow(address);
}

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(openPage(event.notification.data));
});
