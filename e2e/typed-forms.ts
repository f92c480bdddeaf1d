import type { Page } from 'playwright/test';
import { button } from './chat-screen';
import { fields, fillIn, RECEIVED, submit } from './contact-screen';
import { expect, unique } from './fixtures';
import { samplePicture } from './sample-picture';

// Forms that have been filled in and not yet sent, for tests in which sending goes wrong.

export async function typedContact(page: Page) {
  const values = [`Sample ${unique()}`, 'visitor@example.org', 'One\nTwo'];
  await page.goto('/contact', { waitUntil: 'networkidle' });
  await fillIn(page, values);
  return {
    name: values[0],
    send: () => submit(page).click(),
    alert: page.getByRole('main').getByRole('alert'),
    receipt: page.getByText(RECEIVED),
    async expectKept() {
      for (const [index, field] of fields(page).entries())
        await expect(field).toHaveValue(values[index]);
    },
  };
}

/** For a member's page. The post has a picture, so saving it needs Storage too. */
export async function typedPost({ page, name }: { page: Page; name: string }) {
  const values = { Title: unique(), Content: 'A lamp is lit.' };
  const form = page.getByRole('dialog', { name: 'Create Blog' });
  const field = (label: string) =>
    form.getByRole('textbox', { name: label, exact: true });
  await page.goto(`/blogs/${name.replaceAll(' ', '')}`);
  await button(page, 'Create Blog').click();
  for (const [label, value] of Object.entries(values))
    await field(label).fill(value);
  await form
    .locator('input[accept="image/*"]')
    .setInputFiles(await samplePicture());
  await expect(field('Describe the picture')).toBeVisible();
  return {
    title: values.Title,
    send: () => button(form, 'Submit').click(),
    alert: form.getByRole('alert'),
    receipt: page.getByText('Your post is published.'),
    async expectKept() {
      await expect(field('Title')).toHaveValue(values.Title);
      await expect(field('Content')).toHaveText(values.Content);
    },
  };
}
