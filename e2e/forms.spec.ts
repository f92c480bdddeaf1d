import type { Page } from 'playwright/test';
import { absentMember } from './accounts';
import { confirm } from './admin-screen';
import { firestore } from './backend';
import { button } from './chat-screen';
import {
  editProfile,
  rowHeading,
  saveProfile,
  searchFor,
} from './directory-screen';
import { expect, test, unique } from './fixtures';
import { holdNextWrite } from './held-request';

// What `useForm` promises for every form, tried on Edit Profile.

const PHONE = { viewport: { width: 360, height: 640 } };
const box = (page: Page, name: string) =>
  page.getByRole('textbox', { name, exact: true });
const restored = (page: Page) => page.getByText('This form holds changes');
const stored = async (uid: string) =>
  (await firestore().doc(`profiles/${uid}`).get()).data();

test('typed text outlasts a reload, Back, another row and a second tab, until it is discarded', async ({
  newMember,
}) => {
  const family = unique();
  const other = await absentMember({ name: `Sample Other ${family}` });
  const { page, name } = await newMember({
    ...PHONE,
    name: `Sample ${family}`,
  });
  const bio = box(page, 'Bio');
  await button(page, 'Write my bio').click();
  await expect(bio).toBeFocused();
  await bio.fill('First tab');
  await page.reload();
  await expect(bio).toHaveValue('First tab');
  await expect(restored(page)).toBeVisible();
  await page
    .getByRole('contentinfo')
    .getByRole('link', { name: 'Privacy' })
    .click();
  await expect(page).toHaveURL('/privacy');
  await page.goBack();
  await expect(bio).toHaveValue('First tab');
  await searchFor(page, family);
  await rowHeading(page, other.name).click();
  await expect(bio).toBeHidden();
  await editProfile(page, name);
  await expect(bio).toHaveValue('First tab');

  const second = await page.context().newPage();
  await second.goto('/profileList');
  await expect(box(second, 'Bio')).toHaveValue('First tab');
  await confirm(second, second, 'Discard them');
  await expect(box(second, 'Bio')).toBeEmpty();
  // The first tab keeps it again, for when that tab is closed. The second is not offered it twice.
  await second.waitForFunction(() =>
    JSON.stringify(localStorage).includes('First tab'),
  );
  await button(second, 'Cancel').click();
  await editProfile(second, name);
  await expect(box(second, 'Bio')).toBeEmpty();
  await box(second, 'Bio').fill('Second tab');

  await page.reload();
  await expect(bio).toHaveValue('First tab');
  await confirm(page, page, 'Cancel');
  await expect(bio).toBeHidden();
  await second.reload();
  await expect(box(second, 'Bio')).toHaveValue('Second tab');

  // A tab that has only looked does not offer the text again once it has been saved.
  const third = await page.context().newPage();
  await box(second, 'Bio').fill('Half');
  await third.goto('/profileList');
  await expect(box(third, 'Bio')).toHaveValue('Half');
  await box(second, 'Bio').fill('Whole');
  await saveProfile(second);
  await third.reload();
  await editProfile(third, name);
  await expect(box(third, 'Bio')).toHaveValue('Whole');
});

test('a slow save keeps what is typed meanwhile, and undoes no choice made in another tab @thorough', async ({
  newMember,
}) => {
  const { page, name, uid } = await newMember(PHONE);
  const bio = box(page, 'Bio');
  const hide = (tab: Page) => tab.getByLabel('Hide my public profile');
  await editProfile(page, name);
  await bio.fill('One');
  await hide(page).check();
  await hide(page).uncheck();

  const account = await page.context().newPage();
  await account.goto('/account');
  await hide(account).check();
  await account.getByLabel('Appear offline').check();
  await account.getByLabel('Who may see your email').selectOption('Only me');
  await button(account, 'Save').click();
  await expect(account.getByText('Your choices are saved.')).toBeInViewport();

  const first = await holdNextWrite(page, '/api/profile');
  await button(page, 'Save').click();
  await first.caught;
  await bio.fill('One, two');
  first.release();
  await expect(page.getByText('but not what you typed')).toBeInViewport();
  await expect(bio).toHaveValue('One, two');
  expect(await stored(uid)).toMatchObject({
    bio: 'One',
    hidden: true,
    emailAudience: 'private',
  });
  await expect(page.getByLabel('Appear offline')).toBeChecked();

  // The form is closed and opened again while its save is under way.
  const second = await holdNextWrite(page, '/api/profile');
  await button(page, 'Save').click();
  await second.caught;
  await rowHeading(page, name).click();
  await editProfile(page, name);
  await box(page, 'Website').fill('example.org');
  await hide(page).uncheck();
  second.release();
  await expect(button(page, 'Save')).toHaveAttribute('aria-busy', 'false');
  await page.reload();
  await expect(box(page, 'Website')).toHaveValue('example.org');
  // A choice about privacy that was not saved does not come back.
  await expect(hide(page)).toBeChecked();
  await hide(page).uncheck();
  await saveProfile(page);
  await expect(page.getByText('Your profile is saved.')).toBeInViewport();
  await expect(button(page, 'Write my bio')).toBeHidden();
  expect(
    await page.evaluate(() => JSON.stringify([localStorage, sessionStorage])),
  ).not.toContain('One, two');

  await account.getByLabel('Appear offline').uncheck();
  await button(account, 'Save').click();
  await expect(account.getByText('Your choices are saved.')).toBeVisible();
  await expect(hide(account)).not.toBeChecked();
  expect(await stored(uid)).toMatchObject({ bio: 'One, two', hidden: false });
});
