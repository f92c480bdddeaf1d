import { absentMember } from './accounts';
import { firestore } from './backend';
import { holdRequests } from './database-line';
import {
  editProfile,
  memberRow,
  rowHeading,
  saveProfile,
  searchFor,
} from './directory-screen';
import { expect, test, unique } from './fixtures';

const heading = (page) => page.getByRole('heading', { level: 1 });
const facts = (page) => page.getByRole('main').getByRole('definition');
const avatar = (page) => page.getByRole('main').locator('[data-avatar]');
const addressOf = ({ name }) => `/users/${name.replaceAll(' ', '')}`;

test('a profile arrives rendered, with all its parts and no sample text', async ({
  newVisitor,
}) => {
  const member = await absentMember();
  const page = await newVisitor({ javaScriptEnabled: false });
  await page.goto(addressOf(member));
  await expect(heading(page)).toHaveText(member.name);
  await expect(facts(page)).toHaveText(['No bio available']);

  await member.callApi('PATCH', '/api/profile', {
    bio: 'Reads </script> and Coptic.',
    website: 'www.example.org',
    links: 'example.org, ,https://example.com,',
    emailAudience: 'everyone',
  });
  await page.reload();
  await expect(page.getByRole('term')).toHaveText([
    'Bio',
    'Email',
    'Website',
    'Additional Links',
  ]);
  await expect(facts(page).first()).toHaveText('Reads </script> and Coptic.');
  const [mail, ...external] = await facts(page).getByRole('link').all();
  await expect(mail).toHaveAttribute('href', `mailto:${member.email}`);
  expect(
    await Promise.all(external.map((link) => link.getAttribute('href'))),
  ).toEqual([
    'https://www.example.org/',
    'https://example.org/',
    'https://example.com/',
  ]);
  for (const link of external) {
    await expect(link).toHaveAttribute('target', '_blank');
    await expect(link).toHaveAttribute('rel', /ugc nofollow/);
  }
});

test('names that clash get two profiles, and every old address survives a rename', async ({
  page,
}) => {
  const tail = unique();
  const first = await absentMember({ name: `Ann Marie ${tail}` });
  const second = await absentMember({ name: `Ann-Marie ${tail}` });
  async function expectAt(asked: string, name: string, handle = asked) {
    await page.goto(`/users/${asked}`);
    await expect(heading(page)).toHaveText(name);
    await expect(page).toHaveURL(`/users/${handle}`);
  }
  const shared = `AnnMarie${tail}`;
  await expectAt(shared, first.name);
  await expectAt(`${shared}(2)`, second.name);
  await expectAt(shared.toUpperCase(), first.name, shared);

  await first.callApi('PATCH', '/api/profile', { displayName: `Anna ${tail}` });
  await expectAt(shared, `Anna ${tail}`, `Anna${tail}`);
  await expectAt(`${shared}(2)`, second.name);
});

test('a name in any script has a working address and the right initial', async ({
  page,
}) => {
  const tail = unique();
  for (const [name, handle, initial] of [
    ['Σοφία', 'Σοφία', 'Σ'],
    ['Ⲑⲱⲙⲁⲥ', 'Ⲑⲱⲙⲁⲥ', 'Ⲑ'],
    ['Fr. John (Seminarian)', 'FrJohn(Seminarian)', 'F'],
  ]) {
    await absentMember({ name: `${name} ${tail}` });
    for (const asked of [handle, handle.toLowerCase(), `${name} `]) {
      await page.goto(`/users/${encodeURIComponent(asked + tail)}`);
      await expect(page).toHaveURL(
        `/users/${encodeURIComponent(handle)}${tail}`,
      );
      await expect(heading(page)).toHaveText(`${name} ${tail}`);
    }
    await expect(avatar(page)).toHaveText(initial);
  }
});

test('a stored script is never a link, and a refused photo leaves the initial', async ({
  page,
}) => {
  const photo = 'https://lh3.googleusercontent.com/sample';
  const member = await absentMember({ photo });
  await firestore().doc(`profiles/${member.uid}`).update({
    website: 'javascript:alert(1)',
    links: ' JavaScript:alert(2),example.org',
  });
  await page.route(photo, (route) => route.fulfill({ status: 403 }));
  const asked = page.waitForRequest(photo);
  await page.goto(addressOf(member));
  await asked;
  await expect(facts(page).getByRole('link')).toHaveText(['example.org']);
  await expect(avatar(page).locator('img')).toHaveCount(0);
  await expect(avatar(page)).toHaveText('S');
});

test('a member chooses who sees their email, and can hide the whole profile @thorough', async ({
  page: visitor,
  newMember,
}) => {
  const owner = await newMember();
  const { page: other } = await newMember();
  const address = addressOf(owner);
  async function change(fill: () => Promise<unknown>) {
    await editProfile(owner.page, owner.name);
    await fill();
    await saveProfile(owner.page);
  }
  const showEmailTo = (label: string) =>
    change(() =>
      owner.page.getByLabel('Who may see your email').selectOption({ label }),
    );

  /** Whether the email is anywhere in what the site sends during a visit, shown or not. */
  async function isSentTo(page, visit: () => Promise<void>) {
    const received = [];
    page.on('websocket', (socket) =>
      socket.on('framereceived', ({ payload }) => received.push(payload)),
    );
    await page.route(/\/(api|users)\//, async (route) => {
      const response = await route.fetch();
      received.push(await response.text());
      await route.fulfill({ response });
    });
    await visit();
    await page.unrouteAll({ behavior: 'wait' });
    return received.join().includes(owner.email.split('@')[0]);
  }
  async function openRow() {
    await other.goto('/profileList');
    await searchFor(other, owner.name);
    await expect(other.getByText('(you)')).toBeHidden();
    await rowHeading(other, owner.name).click();
    await expect(facts(other).first()).toBeVisible();
  }
  const publicLink = memberRow(other, owner.name).getByRole('link', {
    name: 'View public profile',
  });
  const sentToVisitor = () =>
    isSentTo(visitor, async () => {
      await visitor.goto(address);
      await expect(heading(visitor)).toHaveText(owner.name);
    });
  const sentToMember = () =>
    isSentTo(other, async () => {
      await openRow();
      await publicLink.click();
      await expect(heading(other)).toHaveText(owner.name);
    });

  expect([await sentToVisitor(), await sentToMember()]).toEqual([false, true]);
  await showEmailTo('Everyone');
  expect(await sentToVisitor()).toBe(true);
  await showEmailTo('Only me');
  expect([await sentToVisitor(), await sentToMember()]).toEqual([false, false]);

  await test.step('the link says Loading... while the profile opens', async () => {
    await openRow();
    const release = await holdRequests(other, /\/users\//);
    await publicLink.click();
    await expect(publicLink).toContainText('Loading...');
    release();
    await expect(heading(other)).toHaveText(owner.name);
  });

  await change(() => owner.page.getByLabel('Hide my public profile').check());
  for (const missing of [address, `/users/${unique()}`]) {
    expect((await visitor.goto(missing)).status()).toBe(404);
    await expect(heading(visitor)).toHaveText('User not found.');
  }
  await openRow();
  await expect(publicLink).toBeHidden();
});
