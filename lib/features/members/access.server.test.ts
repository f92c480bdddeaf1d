import { limitToFirst, limitToLast, orderByChild } from 'firebase/database';
import {
  GET as membership,
  PUT as setMembership,
} from '@/app/api/admin/membership/route';
import { GET as attention } from '@/app/api/attention/route';
import { publicProfile } from '@/lib/features/profiles/server';
import {
  deedsOf,
  newAdmin,
  setStanding,
  standingOf,
} from '@/testing/administration';
import { sending } from '@/testing/chat';
import { handlersUnder } from '@/testing/handlers';
import { newAccount, newMember, unique } from '@/testing/people';
import {
  EVERYWHERE,
  placesShowing,
  publish,
  readSitemap,
} from '@/testing/posts';
import { directoryEntry, handleOf } from '@/testing/profiles';
import { call, refusal } from '@/testing/requests';
import { node, storedValue } from '@/testing/stored';
import {
  decide,
  facultyPage,
  fileOf,
  reach,
  recordOf,
} from '@/testing/studies';
import { browserOf, expectDenied } from '@/testing/web-database';

/** These answer anyone, or anyone about their own account. */
const OPEN =
  /^\w+ \/api\/(account(\/clergy)?|ask-for-prayer|backend|contact|events(\/\[id\]\/joining)?|feed(\/post)?|health|icons\/\[name\]|jobs|library(\/.+)?|login\/\w+|notices\/stop|payments\/stripe|search|session|shelf|subscribers(\/\w+)?)$|^DELETE \/api\/notices\/devices$/;

/** The handlers that answer with anything but this status. */
async function notAnswering(status, handlers, as) {
  const answers = await Promise.all(
    handlers.map(({ handler, params }) =>
      call(handler, { as, params, json: {} }),
    ),
  );
  return handlers.flatMap(({ name }, index) =>
    answers[index].status === status ? [] : `${name}: ${answers[index].status}`,
  );
}

async function expectShutOut(person) {
  const handlers = handlersUnder('api').filter(({ name }) => !OPEN.test(name));
  expect(handlers.map(({ name }) => name)).toContain('GET /api/profiles');
  expect(await notAnswering(403, handlers, person)).toEqual([]);

  const browser = browserOf(person);
  await expectDenied(
    browser.read('messages', orderByChild('timestamp'), limitToLast(1)),
  );
  await expectDenied(
    browser.read('onlineUsers', orderByChild('connections'), limitToFirst(1)),
  );
  await expectDenied(browser.write(sending(person, unique())));
}

afterEach(() => node('siteSettings').remove());

test.each(
  [
    ['a visitor', 401, () => undefined],
    ['an account that has not joined', 403, newAccount],
    ['a member', 403, () => newMember()],
    ['faculty', 403, () => newMember({ role: 'faculty' })],
    [
      'a suspended administrator',
      403,
      () => newMember({ role: 'admin', status: 'suspended' }),
    ],
  ].map(([who, status, make]) => ({ who, status, make })),
)('every administrator’s handler refuses $who', async ({ status, make }) => {
  const handlers = handlersUnder('api/admin');
  expect(handlers.length).toBeGreaterThan(20);
  expect(await notAnswering(status, handlers, await make())).toEqual([]);
});

test('an editor reaches pages, facts, events and announcements, and nothing about people or money', async () => {
  const editor = await newMember({ role: 'editor' });
  const student = await reach('reading', await newAdmin());
  const isTheirs = ({ route }) =>
    /^\/api\/admin\/(announcements?|audience|content|events)\b/.test(route);
  const handlers = handlersUnder('api/admin');
  const theirs = handlers.filter(isTheirs);
  expect(await notAnswering(403, theirs, editor)).toHaveLength(theirs.length);
  expect(
    await notAnswering(
      403,
      handlers.filter((each) => !isTheirs(each)),
      editor,
    ),
  ).toEqual([]);

  expect(await facultyPage(editor)).toMatchObject(refusal(403));
  expect(await decide(editor, student, 'accepted')).toMatchObject(refusal(403));
  expect(await recordOf(editor, student)).toMatchObject(refusal(404));
  expect(await fileOf(editor, student, 'first')).toMatchObject(refusal(404));
  expect(
    Object.values((await call(attention, { as: editor })).body).filter(Boolean),
  ).toEqual([]);
  await expectDenied(browserOf(editor).read('nudges/staff'));
});

test('an administrator can read every list, and no cache may keep one', async () => {
  const as = await newAdmin();
  for (const { name, handler } of handlersUnder('api/admin'))
    if (name.startsWith('GET') && !name.includes('['))
      expect({ name, ...(await call(handler, { as })) }).toMatchObject({
        name,
        status: 200,
        headers: { 'cache-control': 'private, no-store' },
      });
});

test('a suspension shuts a member out with the token that they hold, and hides their posts and profile until it is lifted', async () => {
  const [admin, author] = [await newAdmin(), await newMember()];
  const [word, handle] = [unique(), await handleOf(author)];
  await publish(author, { title: word });
  await node(`onlineUsers/${author.uid}`).set({ online: true });
  const seen = async () => ({
    post: await placesShowing(word, author),
    profile: (await publicProfile(handle)) !== null,
    sitemap: (await readSitemap()).includes(handle),
    directory: (await directoryEntry(admin, author)).status,
  });

  await setStanding(admin, author, { status: 'suspended' });
  await expectShutOut(author);
  expect(await seen()).toEqual({
    post: [],
    profile: false,
    sitemap: false,
    directory: 404,
  });
  expect(await storedValue(`onlineUsers/${author.uid}`)).toBeNull();

  await setStanding(admin, author, { status: 'active' });
  expect(await seen()).toEqual({
    post: EVERYWHERE,
    profile: true,
    sitemap: true,
    directory: 200,
  });
  expect(await deedsOf(admin)).toEqual([
    `suspended ${author.name}.`,
    `restored ${author.name}.`,
  ]);
});

test('under approval a newcomer waits, unseen and seeing nothing private, until let in', async () => {
  const as = await newAdmin();
  expect((await call(membership, { as })).body.approval).toBe(false);
  const earlier = await newMember();
  await call(setMembership, { as, json: { approval: true } });
  await call(setMembership, { as, json: { approval: true } });

  const waitingBefore = (await call(attention, { as })).body.waiting;
  const newcomer = await newMember();
  expect(await standingOf(earlier)).toBe('active member');
  expect(await standingOf(newcomer)).toBe('pending member');
  await expectShutOut(newcomer);
  expect(await publicProfile(await handleOf(newcomer))).toBeNull();
  expect((await directoryEntry(earlier, newcomer)).status).toBe(404);
  expect((await call(membership, { as })).body.waiting).toContainEqual(
    expect.objectContaining({ uid: newcomer.uid, email: newcomer.email }),
  );
  expect((await call(attention, { as })).body.waiting).toBe(waitingBefore + 1);
  expect((await call(attention, { as: earlier })).body.waiting).toBe(0);

  await setStanding(as, newcomer, { status: 'active' });
  expect((await directoryEntry(newcomer, earlier)).status).toBe(200);
  await call(setMembership, { as, json: { approval: false } });
  expect(await standingOf(await newMember())).toBe('active member');
  expect(await deedsOf(as)).toEqual([
    'made new members wait for approval.',
    `approved ${newcomer.name}.`,
    'opened membership to all.',
  ]);
});
