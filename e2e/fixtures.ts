import { randomUUID } from 'node:crypto';
import {
  test as base,
  type BrowserContextOptions,
  expect,
  type Page,
} from 'playwright/test';
import { signIn } from './signed-in';

export { expect };

export interface Person {
  page: Page;
  name: string;
  email: string;
  uid: string;
}

/** Letters only, so that it can stand in a name, a handle or a search. */
export const unique = () =>
  randomUUID()
    .slice(0, 8)
    .replace(/\d/g, (digit) => 'ghijklmnop'[Number(digit)]);

export async function logIn(
  page: Page,
  { name, email }: { name: string; email: string },
) {
  await page.getByRole('banner').getByRole('button', { name: 'Login' }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Name', { exact: true }).fill(name);
  await dialog.getByLabel('Email', { exact: true }).fill(email);
  await dialog.getByRole('button', { name: 'Sign in', exact: true }).click();
  await expect(menuButton(page)).toBeVisible();
  await expect(dialog).toBeHidden();
}

export const menuButton = (page: Page) =>
  page.getByRole('banner').getByRole('button', { name: /^Menu/ });

export async function logOut(page: Page) {
  await menuButton(page).click();
  await page.getByRole('button', { name: 'Logout' }).click();
  await expect(
    page.getByRole('banner').getByRole('button', { name: 'Login' }),
  ).toBeVisible();
}

export async function expectNoSidewaysScroll(page: Page) {
  const overflow = await page.evaluate(
    () =>
      document.documentElement.scrollWidth -
      document.documentElement.clientWidth,
  );
  expect(overflow).toBe(0);
}

// The browser's own reports of requests that a test made fail.
const NETWORK_NOISE = /Failed to load resource|WebSocket connection to/;

interface Fixtures {
  consoleErrors: string[];
  /** Opens another browser, signed out. */
  newVisitor: (options?: BrowserContextOptions) => Promise<Page>;
  /** Opens another browser at `path`, with a new person signed in. It skips the dialog. */
  newMember: (
    options?: BrowserContextOptions & {
      name?: string;
      email?: string;
      path?: string;
    },
  ) => Promise<Person>;
}

const failedRequests: string[] = [];

function collectErrors(context, errors: string[]) {
  context.on('weberror', (error) => errors.push(String(error.error().stack)));
  // A failure's report then says why the site could not be reached.
  context.on('requestfailed', (request) => {
    const cause = request.failure()?.errorText;
    if (request.url().includes('/api/'))
      failedRequests.push(`${request.method()} ${request.url()}: ${cause}`);
  });
  context.on('console', (message) => {
    if (message.type() === 'error' && !NETWORK_NOISE.test(message.text()))
      errors.push(message.text());
  });
}

export const test = base.extend<Fixtures>({
  baseURL: ({}, provide) => provide(process.env.E2E_BASE_URL),

  consoleErrors: [
    async ({ context }, provide, result) => {
      const errors: string[] = [];
      collectErrors(context, errors);
      await provide(errors);
      const body = failedRequests.splice(0).join('\n');
      if (body && result.status !== 'passed')
        await result.attach('Failed requests', { body });
      expect(errors, 'errors in the browser console').toEqual([]);
    },
    { auto: true },
  ],

  newVisitor: async ({ browser, baseURL, consoleErrors }, provide) => {
    const contexts = [];
    await provide(async (options) => {
      const context = await browser.newContext({ baseURL, ...options });
      contexts.push(context);
      collectErrors(context, consoleErrors);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },

  newMember: async ({ newVisitor, baseURL }, provide) => {
    await provide(async (settings = {}) => {
      const {
        name = `Sample ${unique()}`,
        email = `${unique()}@example.org`,
        path = '/profileList',
        ...options
      } = settings;
      const { uid, storageState } = await signIn(options.baseURL ?? baseURL, {
        name,
        email,
      });
      const page = await newVisitor({ storageState, ...options });
      await page.goto(path);
      await page.waitForFunction(() => JSON.parse(localStorage.member).uid);
      await expect(menuButton(page)).toBeVisible();
      return { page, name, email, uid };
    });
  },
});
