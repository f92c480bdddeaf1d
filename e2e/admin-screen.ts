import type { Page } from 'playwright/test';
import { button } from './chat-screen';
import { expect, menuButton } from './fixtures';

export async function logInAsAdmin(page: Page, path = '/admin') {
  await page.goto(path);
  await button(page.getByRole('banner'), 'Login').click();
  await button(page, 'Use the sample administrator').click();
  await expect(menuButton(page)).toBeVisible();
  await expect(adminLink(page, '').first()).toBeVisible();
}

export const adminLink = (page: Page, name: string) =>
  page
    .getByRole('navigation', { name: 'Administration' })
    .getByRole('link', { name });

export const card = (page: Page, text: string) =>
  page.getByRole('article').filter({ hasText: text });

/** Presses a button that asks first, and answers Yes. */
export async function confirm(page: Page, within, name: string) {
  await button(within, name).click();
  const question = page.getByRole('dialog', { name: 'Are you sure?' });
  await button(question, 'Yes').click();
  await expect(question).toBeHidden();
}

/** The next write to such an address arrives, and its answer does not. */
export async function loseAnswer(page: Page, address: RegExp) {
  let lost = false;
  await page.route(address, async (route) => {
    if (lost || route.request().method() === 'GET') return route.fallback();
    lost = true;
    await route.fetch();
    await route.abort();
  });
}

/** Opens what is behind "More". */
export const unfold = (within) =>
  within.locator('summary', { hasText: /^More/ }).first().click();
