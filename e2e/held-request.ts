import type { Page } from 'playwright/test';

/** Holds back the next write to `path`, as a slow line would, until `release` is called. */
export async function holdNextWrite(page: Page, path: string) {
  let arrive, release;
  const caught = new Promise((resolve) => (arrive = resolve));
  const released = new Promise((resolve) => (release = resolve));
  let holding = true;
  await page.route(path, async (route) => {
    if (!holding || route.request().method() === 'GET') return route.fallback();
    holding = false;
    arrive();
    await released;
    await route.fallback();
  });
  return { caught, release };
}
