import type { Page, WebSocketRoute } from 'playwright/test';

/** Stands between a page and the Realtime Database, from the page's next load. */
export async function databaseLine(page: Page) {
  let state: 'open' | 'deaf' | 'cut' = 'open';
  const sockets: WebSocketRoute[] = [];
  const held: (() => void)[] = [];

  await page.routeWebSocket(/\/\.ws\?/, (browser) => {
    if (state === 'cut') return browser.close();
    const server = browser.connectToServer();
    sockets.push(browser, server);
    // What was on its way at a cut is dropped. Sent to the closed socket, it would be an error in the console.
    browser.onMessage((message) => {
      if (sockets.includes(server)) server.send(message);
    });
    server.onMessage((message) => {
      if (state === 'open') browser.send(message);
      else held.push(() => browser.send(message));
    });
  });

  return {
    /** What the page writes still arrives, but it hears no answer. */
    holdAnswers() {
      state = 'deaf';
    },
    async cut() {
      state = 'cut';
      held.length = 0;
      await Promise.all(sockets.splice(0).map((socket) => socket.close()));
    },
    mend() {
      state = 'open';
      for (const deliver of held.splice(0)) deliver();
    },
  };
}

/** Keeps matching requests waiting until the function that it returns is called. */
export async function holdRequests(page: Page, url: string | RegExp) {
  let release: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(url, async (route) => {
    await released;
    await route.fallback();
  });
  return release;
}
