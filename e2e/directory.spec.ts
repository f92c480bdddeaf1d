import { absentMember } from './accounts';
import { confirm } from './admin-screen';
import { bucket, firestore } from './backend';
import {
  editProfile,
  memberRow,
  memberRows,
  rowHeading,
  saveProfile,
  searchFor,
} from './directory-screen';
import { expect, expectNoSidewaysScroll, test, unique } from './fixtures';
import { samplePicture } from './sample-picture';

test('rows open one at a time, and only one’s own can be edited', async ({
  newMember,
}) => {
  const family = unique();
  const other = await absentMember({ name: `Sample Other ${family}` });
  const { page, name } = await newMember({ name: `Sample Self ${family}` });
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(
    'The Union Community',
  );
  await searchFor(page, family);
  await expect(memberRows(page)).toHaveText([
    /Self.*Online$/,
    /Other.*Offline$/,
  ]);
  const list = await page.getByRole('list', { name: 'Members' }).boundingBox();
  expect(list.width).toBeLessThanOrEqual(800);

  const bio = page.getByRole('textbox', { name: 'Bio' });
  await editProfile(page, name);
  await bio.fill('Never saved');
  await rowHeading(page, other.name).click();
  await expect(bio).toBeHidden();
  await expect(
    memberRows(page).getByRole('button', { expanded: true }),
  ).toHaveText([/Other/]);
  const details = memberRow(page, other.name);
  await expect(details.getByRole('definition')).toHaveText([
    'No bio available',
    other.email,
  ]);
  await expect(details).not.toContainText(/Edit Profile|Manage Blogs/);
  await rowHeading(page, other.name).click();
  await expect(details.getByRole('definition')).toHaveCount(0);

  await editProfile(page, name);
  await expect(bio).toHaveValue('Never saved');
  await bio.fill('Never saved either');
  await confirm(page, page, 'Cancel');
  await expect(memberRow(page, name)).toContainText('No bio available');
  await expect(
    page.getByRole('button', { name: 'Edit Profile' }),
  ).toBeFocused();

  await rowHeading(page, other.name).click();
  await details.getByRole('link', { name: 'View public profile' }).click();
  await expect(page).toHaveURL(`/users/SampleOther${family}`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(other.name);
});

test('the list is paged, puts online members first, and is searched without accents or case', async ({
  newMember,
}) => {
  const family = unique();
  const numbers = Array.from({ length: 26 }, (_, index) => index + 10);
  await Promise.all(
    [...numbers, 'Σοφία Zoë'].map((part) =>
      absentMember({ name: `Sample ${part} ${family}` }),
    ),
  );
  const { page } = await newMember();
  await searchFor(page, family.toUpperCase());
  await expect(memberRows(page).first()).toContainText(`Sample 10 ${family}`);
  await expect(memberRows(page)).toHaveCount(25);

  // By name this person belongs to the second page.
  const online = await newMember({ name: `Sample Zz ${family}` });
  await expect(memberRows(page).first()).toContainText(`${online.name} Online`);
  await rowHeading(page, online.name).click();
  await expect(memberRow(page, online.name)).toContainText(online.email);

  await page.getByRole('button', { name: 'Show more' }).click();
  await expect(memberRows(page)).toHaveText(
    ['Zz', ...numbers, 'Σοφία'].map((part) => new RegExp(`Sample ${part} `)),
  );
  await expect(page.getByRole('button', { name: 'Show more' })).toBeHidden();

  await searchFor(page, ` ΣΟΦΙΑ zoe ${family}`);
  await expect(memberRows(page)).toHaveText([/Σοφία Zoë/]);
  await searchFor(page, `${family}x`);
  await expect(page.getByText('Nobody here has that name.')).toBeVisible();
});

test('the form refuses a script, keeps what was typed, and tidies untidy links', async ({
  newMember,
}) => {
  const { page, name, uid } = await newMember({
    viewport: { width: 320, height: 640 },
  });
  const field = (label: string) => page.getByRole('textbox', { name: label });
  const save = page.getByRole('button', { name: 'Save', exact: true });
  const newName = `Renamed ${unique()}`;
  await editProfile(page, name);
  await field('Display Name').fill(newName);
  await field('Bio').fill('First line\n<b>second</b>');
  await field('Email').fill('changed@example.org');
  await field('Website').fill('javascript:alert(1)');
  await field('Additional Links').fill('example.org, ,https://example.com,');
  await page
    .locator('input[type=file][accept="image/*"]')
    .setInputFiles(await samplePicture());
  await expect(
    page.getByRole('button', { name: 'Remove photo' }),
  ).toBeVisible();
  await save.click();
  await expect(field('Website')).toHaveAccessibleDescription(
    /“javascript:alert\(1\)” is not a web address/,
  );
  await expectNoSidewaysScroll(page);

  await field('Website').fill('www.example.org');
  await page.route('/api/profile', (route) => route.abort(), { times: 1 });
  await save.click();
  await expect(page.getByRole('main').getByRole('alert')).toContainText(
    'could not be reached',
  );
  await saveProfile(page);

  const own = memberRow(page, newName);
  await expect(own.getByRole('definition').first()).toHaveJSProperty(
    'innerText',
    'First line\n<b>second</b>',
  );
  expect(
    await own
      .getByRole('definition')
      .getByRole('link')
      .evaluateAll((links) => links.map((link) => link.getAttribute('href'))),
  ).toEqual([
    'mailto:changed@example.org',
    'https://www.example.org/',
    'https://example.org/',
    'https://example.com/',
  ]);
  for (const place of [own, page.getByRole('banner')]) {
    await expect(place.locator('img')).toHaveJSProperty('naturalWidth', 320);
  }
  // A photo may be transparent, so nothing lies under it.
  const avatar = own.locator('[data-avatar]');
  await expect(avatar).toHaveText('');
  await expect(avatar).toHaveCSS('background-color', 'rgba(0, 0, 0, 0)');
  const stored = await firestore().doc(`profiles/${uid}`).get();
  expect(stored.get('displayName')).toBe(newName);

  const photos = async () =>
    (await bucket().getFiles({ prefix: `profileImages/${uid}/` }))[0].length;
  expect(await photos()).toBe(1);
  await editProfile(page, newName);
  await page.getByRole('button', { name: 'Remove photo' }).click();
  await saveProfile(page);
  await expect(own.locator('img')).toHaveCount(0);
  expect(await photos()).toBe(0);
});

test('a list that fails to load says so, and can be tried again', async ({
  newMember,
}) => {
  const { page, name } = await newMember();
  await page.route('/api/profiles?*', (route) => route.abort());
  await page.reload();
  await expect(page.getByRole('main').getByRole('alert')).toContainText(
    'could not be reached',
  );
  await page.unrouteAll();
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(memberRow(page, name)).toBeVisible();
});
