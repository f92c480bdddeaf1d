import { rmSync } from 'node:fs';
import { GET as failing } from '@/app/api/admin/jobs/route';
import { logging } from '../../lib/platform/audit/jobs';
import { markRestore } from '../../lib/platform/records/restore-mark';
import { writeNodes } from '../../lib/platform/records/sequel';
import { temporaryFolder } from '../../local/testing/temporary-folder';
import { deedsOf, newAdmin } from '../../testing/administration';
import { request } from '../../testing/every-route';
import { ACCEPTED, startForwarder } from '../../testing/forwarder';
import { emptyQueues, sweep } from '../../testing/jobs';
import { unique } from '../../testing/people';
import { call } from '../../testing/requests';
import { printedBy } from '../testing/command';
import { readDatabase } from './database';
import { readDocuments } from './documents';
import { PARTS } from '../../lib/site/backups/format';
import { writePart } from './part-files';
import { restoreBackup } from './restore';

test('a restore repeats nothing that was done after its backup, and loses no line of the log', async () => {
  const [as, forwarder] = await Promise.all([newAdmin(), startForwarder()]);
  const folder = temporaryFolder();
  jest.replaceProperty(process, 'env', {
    ...process.env,
    CONTACT_FORWARD_URL: forwarder.url,
  });
  try {
    await emptyQueues();
    const word = unique();
    forwarder.reply = { status: 500, body: '' };
    await request({ uid: word }, 'POST', '/api/contact', {
      name: word,
      email: 'a@example.org',
      message: word,
    });
    await writeNodes({}, logging.after(word, { by: as.uid, later: true }));

    // A backup of just these, since other tests share this backend.
    const only = async function* (records) {
      for await (const each of records)
        if (/^jobs\//.test(each.path) || JSON.stringify(each).includes(word))
          yield each;
    };
    const sources = {
      database: only(readDatabase()),
      documents: only(readDocuments()),
    };
    const parts = {};
    await printedBy(async () => {
      for (const part of PARTS)
        parts[part] = await writePart(folder, part, sources[part] ?? []);
    });

    Object.assign(forwarder, { reply: ACCEPTED, received: [] });
    expect((await sweep()).body.done).toBe(2);

    // An interrupted restore goes on without asking for an empty site.
    await markRestore({ backup: word, stage: 'writing' });
    await printedBy(() =>
      restoreBackup(folder, { createdAt: word, parts }, false),
    );
    await sweep();
    await request(as, 'POST', '/api/admin/inbox', {});

    expect(forwarder.received).toHaveLength(1);
    expect(await deedsOf(as)).toEqual([`${word}.`]);
    expect((await call(failing, { as })).body.items).toMatchObject([
      {
        title: expect.stringContaining(word),
        problem: expect.stringContaining('may have been done'),
        nextTry: null,
      },
    ]);
  } finally {
    forwarder.stop();
    rmSync(folder, { recursive: true });
    await emptyQueues();
  }
});
