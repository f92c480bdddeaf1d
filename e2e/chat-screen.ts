import type { Page } from 'playwright/test';
import { database } from './backend';
import { expect, type Person } from './fixtures';
import { test as base } from './own-site';
import type { Site } from './site-process';

export const log = (page: Page) => page.getByRole('log', { name: 'Messages' });
export const rows = (page: Page) => log(page).getByRole('article');
export const messageBox = (page: Page) =>
  page.getByRole('textbox', { name: 'Type your message' });

/** The message that says this, and not a reply that quotes it. */
export const row = (page: Page, text: string) =>
  rows(page).filter({
    has: page.getByRole('paragraph').and(page.getByText(text, { exact: true })),
  });

export const button = (within, name: string | RegExp) =>
  within.getByRole('button', { name, exact: true });

export async function say(page: Page, text: string) {
  await messageBox(page).fill(text);
  await messageBox(page).press('Enter');
  await expect(messageBox(page)).toBeEmpty();
}

/** Waits until what has changed so far has been laid out and drawn. */
export const drawn = (page: Page) =>
  page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
  });

function roomOf(site: Site) {
  const messages = database(site).ref('messages');
  const fromAnother = (text: string, fields = {}) => ({
    text,
    sender: 'Sample Correspondent',
    avatar: '',
    uid: 'correspondent',
    timestamp: { '.sv': 'timestamp' },
    ...fields,
  });
  return {
    messages,
    post: (text: string, fields = {}) =>
      messages.push().set(fromAnother(text, fields)),
    /** Stores "Note 1" as `note1`, and so on, a second apart and ending a minute ago. */
    fill(count: number, fieldsOf = (_number: number) => ({})) {
      const start = Date.now() - (60 + count) * 1000;
      const notes = Array.from({ length: count }, (_, index) => index + 1).map(
        (number) => [
          `note${number}`,
          fromAnother(`Note ${number}`, {
            timestamp: start + number * 1000,
            ...fieldsOf(number),
          }),
        ],
      );
      return messages.update(Object.fromEntries(notes));
    },
    async stored() {
      const all = [];
      (await messages.orderByChild('timestamp').get()).forEach(
        (child) => void all.push(child.val()),
      );
      return all;
    },
  };
}

interface Fixtures {
  room: ReturnType<typeof roomOf>;
  /** Signs a new person in, and waits until the chat has loaded. */
  joinChat: (options?: object) => Promise<Person>;
}

/** There is one chat room, so each test has a site to itself. */
export const test = base.extend<Fixtures>({
  room: ({ site }, provide) => provide(roomOf(site)),
  joinChat: ({ newMember }, provide) =>
    provide(async (options) => {
      const person = await newMember({ path: '/meta', ...options });
      await expect(log(person.page)).toBeVisible();
      await expect(log(person.page).getByRole('status')).toBeHidden();
      return person;
    }),
});
