import { getFirestore } from 'firebase-admin/firestore';
import { adminApp } from '@/lib/firebase/admin';
import { newAdmin, setStanding } from '@/testing/administration';
import { request } from '@/testing/every-route';
import { startForwarder } from '@/testing/forwarder';
import { emptyQueues, setClockAhead, sweep } from '@/testing/jobs';
import { newMember, unique } from '@/testing/people';
import { canvas, upload, view } from '@/testing/pictures';
import { EVERYWHERE, placesShowing, save } from '@/testing/posts';
import {
  document,
  node,
  storedDocument,
  storedFiles,
  storedValue,
} from '@/testing/stored';

/** While it is set, the server has only so many backend calls to live. */
let mockLife: { calls: number; lastWords: unknown[]; end(): void } | undefined;

// The fatal call reaches the real backend. Nothing that would have followed it runs, not even a `finally`.
jest.mock('@/lib/firebase/admin', () => {
  const actual = jest.requireActual('@/lib/firebase/admin');
  function backendCall(work, deadline) {
    if (!mockLife || --mockLife.calls > 0)
      return actual.backendCall(work, deadline);
    mockLife.lastWords.push(work);
    mockLife.end();
    return new Promise(() => {});
  }
  return { ...actual, backendCall };
});

// Its uploads' turns die with it.
jest.mock('@/lib/platform/http/upload-turns', () => ({
  withRoomFor: (_uid, _request, upload) => upload(),
}));
// So do its deadlines.
jest.mock('@/lib/shared/deadline', () => ({
  ...jest.requireActual('@/lib/shared/deadline'),
  withDeadline: (work) => work,
}));

/** False if the request needed fewer backend calls than this. */
async function killedAt(calls: number, send: () => Promise<unknown>) {
  const lastWords = [];
  const killed = await new Promise((resolve, reject) => {
    mockLife = { calls, lastWords, end: () => resolve(true) };
    send().then(() => resolve(false), reject);
  });
  await Promise.allSettled(lastWords);
  mockLife = undefined;
  return killed;
}

/** Plays a story once for each backend call that its request makes, with a kill at that call. */
async function atEveryStep(story: (kill) => Promise<void>) {
  let calls = 0;
  for (let killed = true; killed;)
    await story(async (send) => (killed = await killedAt(++calls, send)));
  expect(calls).toBeGreaterThan(3);
}

test('an upload is whole or absent, and its retry leaves one picture', async () => {
  const as = await newMember();
  const bytes = await canvas(500, 10).jpeg().toBuffer();
  await atEveryStep(async (kill) => {
    const id = unique();
    const folder = `messageImages/${as.uid}/${id}`;
    const whole = [`${folder}/480/image.jpg`, `${folder}/image.jpg`];
    await kill(() => upload(as, { id, bytes }));
    const { status } = await view(`/media/${folder}/image.jpg?w=480`);
    if (status === 200) expect(await storedFiles(folder)).toEqual(whole);
    else expect(status).toBe(404);

    expect((await upload(as, { id, bytes })).status).toBe(200);
    expect(await storedFiles(folder)).toEqual(whole);
  });
});

test('a post is everywhere or nowhere, and its retry neither waits nor doubles it', async () => {
  const as = await newMember();
  const { body: picture } = await upload(as, { kind: 'blog' });
  await atEveryStep(async (kill) => {
    const word = unique();
    const post = { id: word, title: word, editor: word, picture };
    await kill(() => save(as, post));
    expect([[], EVERYWHERE]).toContainEqual(await placesShowing(word, as));

    expect(await save(as, post)).toMatchObject({ body: { slug: word } });
    expect(await placesShowing(word, as)).toEqual(EVERYWHERE);
    expect(await storedValue(`postSlugs/${word}-2`)).toBeNull();
    expect(await storedValue(`locks/post-${word}`)).toBeNull();
  });
});

/** Once a dead server's leases have run out. */
async function sweepLater() {
  const clock = setClockAhead(31_000);
  await sweep();
  clock.mockRestore();
}

test.each([
  [
    'the Realtime Database',
    (admin, member) => setStanding(admin, member, { role: 'faculty' }),
    async ({ uid }) => (await storedValue(`members/${uid}/role`)) === 'faculty',
  ],
  [
    'Firestore',
    (admin, { uid }) => request(admin, 'DELETE', `/api/admin/reports/${uid}`),
    async ({ uid }) => !(await storedDocument(`reports/${uid}`)),
  ],
])(
  'an act in %s and its one line in the log both happen, or neither',
  async (_, act, happened) => {
    const [admin, member] = [await newAdmin(), await newMember()];
    const lines = async () =>
      (await document('auditLog/any').parent.where('by', '==', admin.uid).get())
        .size;
    await emptyQueues();
    await atEveryStep(async (kill) => {
      await node('/').update({
        [`members/${member.uid}/role`]: 'member',
        'locks/standing': null,
      });
      await document(`reports/${member.uid}`).set({ kind: 'post' });
      const before = await lines();
      await kill(() => act(admin, member));
      await sweepLater();
      expect(await lines()).toBe(before + Number(await happened(member)));
    });
    await document(`reports/${member.uid}`).delete();
  },
);

test('a contact message is whole or absent, and its retry leaves one, which is forwarded once', async () => {
  const forwarder = await startForwarder();
  jest.replaceProperty(process, 'env', {
    ...process.env,
    CONTACT_FORWARD_URL: forwarder.url,
  });
  await emptyQueues();
  await node('rateLimits/forwards').remove();
  await atEveryStep(async (kill) => {
    forwarder.received = [];
    const uid = unique();
    const sent = { name: uid, email: `${uid}@example.org`, message: 'Peace.' };
    const send = () => request({ uid }, 'POST', '/api/contact', sent);
    const stored = async () => {
      const { docs } = await getFirestore(adminApp())
        .collection('enquiries')
        .where('name', '==', uid)
        .get();
      return docs.map((doc) => doc.data());
    };
    const one = [expect.objectContaining({ ...sent, handled: false })];
    await kill(send);
    expect([[], one]).toContainEqual(await stored());

    expect((await send()).status).toBe(200);
    await sweepLater();
    expect(await stored()).toEqual(one);
    expect(await stored()).toMatchObject([{ forwarding: 'sent' }]);
    expect(forwarder.received).toHaveLength(1);
  }).finally(forwarder.stop);
});
