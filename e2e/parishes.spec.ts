import { SAMPLE_ADMIN } from '@/lib/platform/config/sample-admin';
import { absentMember } from './accounts';
import { card, logInAsAdmin } from './admin-screen';
import { audit } from './audit';
import { button } from './chat-screen';
import { expect } from './fixtures';
import { test } from './own-site';
import { publish } from './posts';
import { send, signIn } from './signed-in';

const CALL = 'https://example.org/call';

test('a seeker finds the next service, its parish and its priest, and joins when it begins', async ({
  page: admin,
  site,
  newVisitor,
  request,
}) => {
  await logInAsAdmin(admin, '/admin/events');
  const { token } = await signIn(site.url, SAMPLE_ADMIN);
  const api = (method, path, body?) =>
    send(method, `${site.url}/api/admin/${path}`, body, token);
  async function setFact(name, value) {
    const { version } = await api('GET', `content/facts/${name}`);
    await api('PUT', `content/facts/${name}`, { value, basedOn: version });
  }
  const html = async (path: string) => (await request.get(path)).text();

  const sample = await html('/parishes/first-parish');
  expect(sample).toContain('Sample parish');
  expect(sample).not.toContain('application/ld+json');
  expect((await request.get('/give')).status()).toBe(404);

  const chapel = { id: 'chapel', name: 'Sample Chapel', place: 'Sampleton' };
  await setFact('parishes', [{ ...chapel, address: '1 Sample Street' }]);
  await setFact('giving', {
    links: [{ label: 'Give by card', url: 'https://example.org/give' }],
    cheque: 'Send it to the sample address.',
  });
  const { value: headings } = await api('GET', 'content/facts/headings');
  const reworded = (key, value) =>
    typeof value === 'string' ? `Our ${key} words` : value;
  await setFact('headings', JSON.parse(JSON.stringify(headings, reworded)));
  const priest = await absentMember({ site });
  await publish(priest, { title: 'A sample homily' });
  await api('PUT', 'clergy/priest', {
    name: 'Sample Priest',
    order: 'Priest',
    parish: chapel.name,
    received: 'Ordained',
    standing: 'good',
    email: priest.email,
    consent: true,
  });

  for (const [path, keys] of Object.entries({
    '/profileList': ['directory'],
    '/seminary': ['seminary'],
    '/parishes/chapel': ['worship', 'place', 'clergy', 'write'],
    '/give': ['online', 'note', 'cheque'],
    '/clergy': ['good', 'note', 'ask'],
  }))
    for (const key of keys)
      expect(await html(path)).toContain(`>Our ${key} words<`);

  await button(admin, 'New event').click();
  const form = admin.getByRole('dialog');
  await form.getByLabel('Title').fill('Sample Eucharist');
  await form.getByLabel('It is a service of worship').check();
  await form.getByLabel('Date', { exact: true }).fill('2094-03-07');
  await form.getByLabel('Starts').fill('10:00');
  await form.getByLabel('Ends').fill('11:00');
  await form.getByLabel('Time zone').selectOption('America/Chicago');
  await form.getByLabel('Repeats').selectOption('Every Sunday');
  await form.getByLabel('Parish').selectOption(chapel.id);
  await form.getByLabel('Joining link').fill(CALL);
  await form.getByLabel('Show the link to members only').uncheck();
  await button(form, 'Save').click();
  await expect(card(admin, 'Sample Eucharist')).toBeVisible();
  const [event] = (await api('GET', 'events')).items;
  expect(await html('/')).toMatch(/Next service.*Eucharist.*A sample homily/s);
  // Search keeps a page's words, so those must not include a record's.
  expect(await html('/search?q=2094&kind=page')).not.toContain('March 7');

  const page = await newVisitor({ viewport: { width: 360, height: 640 } });
  await page.clock.install();
  await page.goto('/');
  const service = page.getByRole('region', { name: 'Next service' });
  await expect(service).toContainText(/March 7, 2094.*Your time/);
  await expect(service).toBeInViewport({ ratio: 1 });
  const join = service.getByRole('link', { name: 'Join now' });
  async function turnTo(time: string, tab = page) {
    await tab.clock.setSystemTime(`2094-03-${time}Z`);
    await tab.clock.runFor(5_000);
  }
  await expect(join).toBeHidden();
  await turnTo('07T15:50');
  await expect(join).toHaveAttribute('href', CALL);
  await expect(join).toBeInViewport({ ratio: 1 });
  await audit(page, 'the home page during a service');
  await turnTo('07T17:00');
  await expect(join).toBeHidden();

  // The tab was drawn before this date was cancelled.
  const date = '2094-03-14';
  await api('PATCH', `events/${event.id}`, { cancelled: true, date });
  const asked = page.waitForEvent('requestfinished', (request) =>
    request.url().endsWith('/joining'),
  );
  await turnTo('14T15:10');
  await asked;
  await page.clock.runFor(5_000);
  await expect(join).toBeHidden();

  await page.getByRole('link', { name: 'Meet the community' }).click();
  await expect(page).toHaveURL('/parishes');
  await page.getByRole('link', { name: chapel.name }).click();
  await expect(card(page, 'Sample Eucharist')).toContainText('Every Sunday');
  await expect(page.getByRole('link', { name: 'Sample Priest' })).toBeVisible();
  await expect(page.getByRole('link', { name: 'Open a map' })).toHaveAttribute(
    'href',
    /1\+Sample\+Street%2C\+Sampleton/,
  );
  expect(await html('/parishes/chapel')).toContain('"@type":"Church"');
  await audit(page, 'a parish');
  await page.getByRole('banner').getByRole('link', { name: 'Give' }).click();
  await expect(page.getByRole('link', { name: 'Give by card' })).toBeVisible();
  await audit(page, 'Give');

  const [{ updatedAt }] = (await api('GET', 'events')).items;
  await api('PUT', `events/${event.id}`, {
    ...event,
    membersOnly: true,
    basedOn: updatedAt,
  });
  const address = `/seminary/events/${event.id}`;
  for (const path of ['/', '/parishes/chapel', address])
    expect(await html(path)).not.toContain(CALL);
  await page.goto(address);
  await turnTo('07T16:10');
  await expect(page.getByText('Members can join online now.')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Join now' })).toBeHidden();

  // A member's clock is left alone, since their session goes by it.
  const today = new Date().toISOString().slice(0, 10);
  await api('PUT', 'events/now', {
    title: 'Sample vigil',
    date: today,
    endDate: new Date(Date.now() + 86_400_000).toISOString().slice(0, 10),
    allDay: true,
    zone: 'UTC',
    online: true,
    joinUrl: CALL,
  });
  await admin.goto('/seminary/events');
  await expect(
    card(admin, 'Sample vigil').getByRole('link', { name: 'Join now' }),
  ).toHaveAttribute('href', CALL);
});
