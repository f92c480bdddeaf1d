import { once } from 'node:events';
import { rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createServer as createGrpcServer } from 'node:http2';
import path from 'node:path';
import { Firestore } from 'firebase-admin/firestore';
import { deleteApp, initializeApp, setLogLevel } from 'firebase/app';
import {
  connectFirestoreEmulator,
  getFirestore,
} from 'firebase/firestore/lite';
import { connectStorageEmulator, getStorage } from 'firebase/storage';
import { settings } from '@/lib/platform/config/server';
import { startDatabase } from '@/local/database/server';
import { temporaryFolder } from '@/local/testing/temporary-folder';
import { updateNodes } from '@/lib/firebase/nodes';
import { HOUR_MS } from '@/lib/shared/time/lengths';
import { emptyQueues, sweep } from '@/testing/jobs';
import { openMailbox } from '@/testing/mailbox';
import { unique } from '@/testing/people';
import { tryIndexes } from './indexes';
import { tryAsMember, tryAsVisitor, tryServersStores } from './rules';
import { removeTrialEvent, trySweep } from './server';

// e2e/doctor.spec.ts runs the command on a sound site. These show that it notices each fault.

const said = (findings) => findings.map((each) => each.join(' ')).join('\n');

async function portOf(server) {
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return server.address().port;
}

test.each([
  [
    true,
    /fix A visitor can read the chat.*fix A member can change their own role/s,
  ],
  [false, /fix A visitor cannot hear.*fix A member cannot send a message/s],
])(
  'database rules that answer %s to everything are named',
  async (answer, words) => {
    setLogLevel('silent');
    const folder = temporaryFolder();
    const rulesFile = path.join(folder, 'rules.json');
    const indexed = { '.indexOn': 'timestamp' };
    const rules = {
      '.read': answer,
      '.write': answer,
      messages: indexed,
      roomMessages: { $room: indexed },
    };
    writeFileSync(rulesFile, JSON.stringify({ rules }));
    const { port, stop } = await startDatabase({
      port: 0,
      namespace: 'sample',
      rulesFile,
      dataFile: path.join(folder, 'data.jsonl'),
    });
    const host = `127.0.0.1:${port}`;
    jest.replaceProperty(process.env, 'FIREBASE_DATABASE_EMULATOR_HOST', host);
    const databaseURL = `http://${host}?ns=sample`;
    const app = initializeApp({ databaseURL }, unique());
    const found = [...(await tryAsVisitor(app)), ...(await tryAsMember(app))];
    await deleteApp(app);
    await stop();
    rmSync(folder, { recursive: true });
    expect(said(found)).toMatch(words);
  },
);

test.each([
  ['closed', /^ok A browser/],
  [
    'open',
    /^(fix A browser can (read|write to) (Firestore|Storage)\..*\n?){4}$/,
  ],
])('Firestore and Storage that are %s are told apart', async (state, words) => {
  const server = createServer(({ url }, response) => {
    response.setHeader('connection', 'close');
    if (state === 'closed')
      response.writeHead(403).end('{"error":{"status":"PERMISSION_DENIED"}}');
    else if (url.startsWith('/v0/')) response.writeHead(404).end('{}');
    else if (url.includes(':commit')) response.end('{}');
    else {
      const missing = `${/projects.*documents/.exec(url)}/profiles/doctor-trial`;
      response.end(JSON.stringify([{ missing, readTime: new Date() }]));
    }
  });
  const port = await portOf(server);
  const app = initializeApp(settings().project, unique());
  connectFirestoreEmulator(getFirestore(app), '127.0.0.1', port);
  connectStorageEmulator(getStorage(app), '127.0.0.1', port);
  expect(said(await tryServersStores(app))).toMatch(words);
  server.close();
});

test('an index that Firestore lacks is named', async () => {
  const server = createGrpcServer().on('stream', (stream) =>
    stream
      .resume()
      .respond(
        { 'content-type': 'application/grpc', 'grpc-status': '9' },
        { endStream: true },
      ),
  );
  const host = `127.0.0.1:${await portOf(server)}`;
  jest.replaceProperty(process.env, 'FIRESTORE_EMULATOR_HOST', host);
  const { projectId } = settings().project;
  const firestore = new Firestore({ projectId });
  const found = await tryIndexes(firestore);
  await firestore.terminate();
  server.close();
  expect(said(found)).toContain(
    'fix The index of notices by to, sortKey is missing',
  );
});

describe('the sweep', () => {
  beforeEach(() => emptyQueues());
  afterEach(removeTrialEvent);

  async function swept() {
    let found;
    const trying = trySweep('owner@example.org').then((all) => (found = all));
    while (!found) if ((await sweep()).body.failed > 0) break;
    return said(await trying);
  }

  test('is missed if nothing calls it', async () => {
    expect(said(await trySweep('owner@example.org', 1))).toMatch(
      /^fix No sweep came/,
    );
  });

  test('says that the site has no mail server', async () => {
    expect(await swept()).toMatch(/^ok .*\nfix .*No mail server is set up/);
  });

  test('is not blamed when the day’s email is used up', async () => {
    const mailbox = await openMailbox();
    process.env.MAIL_PER_DAY = '1';
    await updateNodes({ mailSent: { [Math.floor(Date.now() / HOUR_MS)]: 1 } });
    const found = await swept();
    process.env.MAIL_PER_DAY = '';
    await updateNodes({ mailSent: null });
    await mailbox.close();
    expect(found).toMatch(/^ok .*\nnote .*MAIL_PER_DAY is used up/);
  });

  test('passes on the mail server’s refusal', async () => {
    const mailbox = await openMailbox();
    mailbox.answer = async () => '550 No such sample';
    const found = await swept();
    await mailbox.close();
    expect(found).toMatch(/^ok .*\nfix .*No such sample/);
  });
});
