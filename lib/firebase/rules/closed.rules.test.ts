import { initializeApp } from 'firebase/app';
import * as lite from 'firebase/firestore/lite';
import { readFileSync } from 'node:fs';
import firebaseJson from '@/firebase.json';
import { settings } from '@/lib/platform/config/server';
import { COLLECTIONS } from '@/lib/site/records';
import {
  findGoogleFirestore,
  startGoogleFirestore,
} from '@/local/firestore/google';
import { newMember, unique } from '@/testing/people';

// Storage's rules run only in a Java program that must be downloaded, so here they are only read.
test.each(['firestore', 'storage'])(
  'the deployed rules of %s grant nothing',
  (service) => {
    const rules = readFileSync(firebaseJson[service].rules, 'utf8').replace(
      /\/\/.*/g,
      '',
    );
    expect(rules).toMatch(new RegExp(`service \\w+\\.${service} {`));
    expect(rules.match(/\ballow\b[^;}]*/g)).toEqual([
      'allow read, write: if false',
    ]);
  },
);

// The built-in Firestore has no rules.
const onGoogle =
  process.env.LOCAL_FIRESTORE === 'google' ? describe : describe.skip;

onGoogle('Google’s Firestore emulator, under the rules', () => {
  let emulator;

  // The backend's own emulator sits behind a relay that does not speak the web SDK's protocol.
  beforeAll(async () => {
    const { java, args } = findGoogleFirestore();
    emulator = await startGoogleFirestore({
      java,
      args: [...args, '--rules', firebaseJson.firestore.rules],
    });
    lite.setLogLevel('silent');
  });

  afterAll(() => emulator.stop());

  test.each([
    ['a visitor', () => undefined],
    ['a member', newMember],
    ['an administrator', () => newMember({ role: 'admin' })],
  ])('refuses %s everything, even their own documents', async (_, make) => {
    const person = await make();
    const firestore = lite.getFirestore(
      initializeApp(settings().project, unique()),
    );
    lite.connectFirestoreEmulator(firestore, '127.0.0.1', emulator.port, {
      mockUserToken: person?.token,
    });
    const attempts = COLLECTIONS.flatMap(({ name }) => {
      const own = lite.doc(firestore, name, person?.uid ?? unique());
      return [
        lite.getDoc(own),
        lite.getDocs(lite.query(own.parent, lite.limit(1))),
        lite.setDoc(own, { role: 'admin' }),
        lite.deleteDoc(own),
      ];
    });
    const outcomes = await Promise.allSettled(attempts);
    expect(outcomes.map(({ reason }) => reason?.code)).toEqual(
      attempts.map(() => 'permission-denied'),
    );
  });
});
