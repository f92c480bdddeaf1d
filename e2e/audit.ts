import type { Page } from 'playwright/test';
import { readFileSync } from 'node:fs';
import { THOROUGH } from '@/testing/thorough';
import { expect } from './fixtures';

const AXE = readFileSync(require.resolve('axe-core/axe.min.js'), 'utf8');

// Only colours differ between the schemes, so each width needs every rule only once. Contrast is
// the slowest rule, so a scheme's second view measures only what looks different from its first.
const VIEWS = [
  { width: 1280, colorScheme: 'dark' },
  { width: 320, colorScheme: 'dark', runOnly: ['color-contrast'] },
  { width: 320, colorScheme: 'light' },
  { width: 1280, colorScheme: 'light', runOnly: ['color-contrast'] },
] as const;

/** Checks the page as it stands on a small phone. A thorough run adds a desk, and the dark scheme. */
export async function audit(page: Page, state: string) {
  await expect(page.getByText('Loading...')).toHaveCount(0);
  await expect(page).toHaveTitle(/./);
  // Sending and compiling axe takes longer than a run.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);

  const faults = [];
  for (const { width, colorScheme, ...options } of THOROUGH
    ? VIEWS
    : [VIEWS[2]]) {
    await page.setViewportSize({ width, height: 720 });
    await page.emulateMedia({ colorScheme });
    for (const fault of await page.evaluate(findFaults, options))
      faults.push(`${width}px, ${colorScheme}: ${fault}`);
  }
  await page.setViewportSize({ width: 1280, height: 720 });
  expect.soft(faults, state).toEqual([]);
}

/** Runs in the browser. */
async function findFaults(options) {
  await document.fonts.ready;
  const before = window['looks'];
  const looks = (window['looks'] = new Map());
  for (const element of document.querySelectorAll('html, body, body *')) {
    if (!element.checkVisibility({ visibilityProperty: true })) continue;
    const { color, background, opacity, fontSize, fontWeight, position } =
      getComputedStyle(element);
    const look = [color, background, opacity, fontSize, fontWeight, position];
    looks.set(element, look.join());
  }
  const within = options.runOnly
    ? [...looks.keys()].filter((each) => looks.get(each) !== before.get(each))
    : document;
  if (within.length === 0) return [];

  const { violations } = await window['axe'].run(within, {
    ...options,
    resultTypes: ['violations'],
  });
  const faults = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html }) => `${id} at ${html}`),
  );
  if (options.runOnly) return faults;

  for (const box of document.querySelectorAll('html, dialog, [role=log]'))
    if (box.scrollWidth > box.clientWidth)
      faults.push(`${box.localName} scrolls sideways`);

  if (innerWidth > 600) return faults;
  for (const control of document.querySelectorAll(
    'a, button, input, select, textarea, summary',
  )) {
    const { width, height } = (
      control.closest('label') ?? control
    ).getBoundingClientRect();
    const hidden = width <= 2;
    const inText =
      getComputedStyle(control).display === 'inline' &&
      (control.closest('sup') ?? control).parentElement.textContent.trim() !==
        control.textContent.trim();
    const coversCard =
      getComputedStyle(control, '::after').position === 'absolute';
    if (Math.min(width, height) < 43.5 && !hidden && !inText && !coversCard)
      faults.push(
        `a target of ${Math.round(width)} by ${Math.round(height)} at "${control.textContent}"`,
      );
  }
  return faults;
}

export async function auditPage(page: Page, path: string, shows: string) {
  await page.goto(path);
  await expect(
    page.getByRole('main').getByText(shows).filter({ visible: true }).first(),
  ).toBeVisible();
  await audit(page, path);
}

const named = (within, name: string) =>
  within.getByRole('button', { name, exact: true }).first();

/** Opens a dialog, has it refused if `submit` is given, checks it and closes it. */
export async function auditDialog(page: Page, opener: string, submit?: string) {
  const dialogs = page.getByRole('dialog');
  const before = await dialogs.count();
  await named(page, opener).click();
  await expect(dialogs).toHaveCount(before + 1);
  if (submit) {
    await named(dialogs.last(), submit).click();
    await expect(dialogs.last().getByRole('alert')).toBeVisible();
  }
  await audit(page, `the dialog of ${opener}`);
  await page.keyboard.press('Escape');
  await expect(dialogs).toHaveCount(before);
  await expect(named(page, opener)).toBeFocused();
}
