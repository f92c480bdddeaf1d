import { accountFor } from './accounts';
import { firestore } from './backend';
import { memberRow, rowHeading } from './directory-screen';
import { expect, logIn, logOut, menuButton, test, unique } from './fixtures';

const newcomer = () => ({
  name: `Sample ${unique()}`,
  email: `${unique()}@example.org`,
});

const storedProfile = async (uid: string) =>
  (await firestore().doc(`profiles/${uid}`).get()).data();

/** Checks these links and their order, whatever other links lie between them. */
async function expectLinks(within, wanted: Record<string, string>) {
  const links = within.getByRole('link');
  await expect(links).toContainText(Object.keys(wanted));
  for (const [name, href] of Object.entries(wanted)) {
    await expect(links.filter({ hasText: name })).toHaveAttribute('href', href);
  }
}

test('a first login makes a profile and leads to the community, and logout closes the menu', async ({
  page,
}) => {
  const { name, email } = newcomer();
  await page.goto('/about');
  await logIn(page, { name, email });
  const uid = await page.evaluate(() => JSON.parse(localStorage.member).uid);
  await expect(page).toHaveURL('/profileList');
  await expect(memberRow(page, name)).toBeVisible();
  expect(await storedProfile(uid)).toMatchObject({
    email,
    displayName: name,
    photoURL: '/placeholder-photo.svg',
    bio: 'This is a sample bio.',
    website: 'https://example.com',
  });

  const otherTab = await page.context().newPage();
  await otherTab.goto('/glossary');
  await expect(menuButton(otherTab)).toBeVisible();
  await expect(otherTab).toHaveURL('/glossary');

  await logOut(page);
  await expect(page.getByRole('navigation', { name: 'Members' })).toBeHidden();
  await expect(page.getByText('This page is for members.')).toBeVisible();
  await expect(otherTab.getByRole('button', { name: 'Login' })).toBeVisible();

  await logIn(page, newcomer());
  await expect(menuButton(page)).toHaveAttribute('aria-expanded', 'false');
  await expect(memberRow(page, name).getByText('(you)')).toBeHidden();
});

test('a profile that was there before the first login is left as it is', async ({
  page,
}) => {
  const person = newcomer();
  const uid = await accountFor(person.email);
  const profile = {
    displayName: `Sample ${unique()}`,
    email: 'earlier@example.org',
    photoURL: '',
    bio: 'Written long ago.',
    website: 'example.org/earlier',
  };
  await firestore().doc(`profiles/${uid}`).set(profile);

  await page.goto('/');
  await logIn(page, person);
  await rowHeading(page, profile.displayName).click();
  await expect(page.getByText('Written long ago.')).toBeVisible();
  expect(await storedProfile(uid)).toMatchObject(profile);
});

test('a members’ page invites a visitor to log in, and keeps them afterwards', async ({
  page,
}) => {
  const main = page.getByRole('main');
  for (const path of ['/profileList', '/profilelist', '/meta']) {
    await page.goto(path);
    await expect(main).toContainText('This page is for members. Log in to');
  }
  await main.getByRole('button', { name: 'Login' }).click();

  const dialog = page.getByRole('dialog', { name: 'Login' });
  const signIn = dialog.getByRole('button', { name: 'Sign in', exact: true });
  const { name, email } = newcomer();
  await dialog.getByLabel('Name', { exact: true }).fill(name);
  await dialog.getByLabel('Email', { exact: true }).fill('nonsense');
  await signIn.click();
  await expect(dialog.getByRole('alert')).toContainText('Write an email');

  await dialog.getByLabel('Email', { exact: true }).fill(email);
  await page.route('/api/session', (route) => route.abort(), { times: 1 });
  await signIn.click();
  await expect(dialog.getByRole('alert')).toContainText('could not be reached');

  await signIn.click();
  await expect(page.getByRole('log')).toBeVisible();
  await expect(dialog).toBeHidden();
  await expect(page).toHaveURL('/meta');
});

test('the avatar opens the menu and its Seminary submenu', async ({
  newMember,
}) => {
  const { page } = await newMember();
  const menu = page.getByRole('navigation', { name: 'Members' });
  const word = menuButton(page).getByText('Menu');
  await expect(menuButton(page).locator('[data-avatar]')).toHaveText('S');
  await page.setViewportSize({ width: 601, height: 800 });
  await expect(word).toBeHidden();
  await page.setViewportSize({ width: 600, height: 800 });
  await expect(word).toBeVisible();

  // The menu's code arrives at the first press, and its button is then another element.
  await menuButton(page).press('Enter');
  await expect(menu).toBeVisible();
  await expect(menuButton(page)).toBeFocused();
  await page.keyboard.press('Tab');
  await expect(menu.getByRole('link', { name: 'About' })).toBeFocused();
  await expectLinks(menu, {
    About: '/about',
    Community: '/profileList',
    Διαλεκτική: '/meta',
    Blogs: '/blogs',
    Contact: '/contact',
    Account: '/account',
  });
  await expect(menu).toContainText(/Διαλεκτική.*Seminary.*Logout$/);
  await expect(menu).not.toContainText(/Faculty|Administration/);
  await page.keyboard.press('Escape');
  await expect(menu).toBeHidden();
  await expect(menuButton(page)).toBeFocused();

  await menuButton(page).click();
  await expect(menu.getByRole('link', { name: 'Overview' })).toBeHidden();
  await menu.getByRole('button', { name: 'Seminary' }).click();
  await expectLinks(menu, {
    Overview: '/seminary',
    Requirements: '/seminary/requirements',
    'Recommended Reading': '/seminary/recommended',
    Ministry: '/seminary/ministry',
    Foundations: '/seminary/foundations',
    'Degree Programs': '/seminary/degree-programs',
    'Certificate Programs': '/seminary/certificate-programs',
    Accreditation: '/seminary/accreditation',
    Events: '/seminary/events',
  });
  await menu.getByRole('link', { name: 'Ministry' }).click();
  await expect(page).toHaveURL('/seminary/ministry');
  await expect(menu).toBeHidden();
});

test('a menu that cannot be loaded says so, spares the page, and opens at the next press', async ({
  newMember,
}) => {
  const { page } = await newMember({ path: '/meta' });
  await expect(page.getByRole('log')).toBeVisible();
  await page.route('**/*.js', (route) => route.abort());
  await menuButton(page).click();
  await expect(page.getByRole('banner').getByRole('alert')).toContainText(
    'could not be loaded',
  );
  await expect(page.getByRole('log')).toBeVisible();

  await page.unrouteAll();
  await menuButton(page).click();
  await expect(page.getByRole('navigation', { name: 'Members' })).toBeVisible();
});
