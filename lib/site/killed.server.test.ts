import { getFirestore } from 'firebase-admin/firestore';
import { adminApp } from '@/lib/firebase/admin';
import { request } from '@/testing/every-route';
import { newMember, unique } from '@/testing/people';
import { canvas, upload, view } from '@/testing/pictures';
import { EVERYWHERE, placesShowing, save } from '@/testing/posts';
import { storedFiles, storedValue } from '@/testing/stored';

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

test('a contact message is whole or absent, and its retry leaves one', async () => {
  await atEveryStep(async (kill) => {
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
    expect(await stored()).toEqual(one);
  });
});
