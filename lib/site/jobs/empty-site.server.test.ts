import { readDatabase } from '@/scripts/backup/database';
import { readDocuments } from '@/scripts/backup/documents';
import { listFiles } from '@/scripts/backup/files';
import { sweep } from '@/testing/jobs';

test('the sweep leaves an empty site empty, so that it can still take a restore', async () => {
  expect((await sweep()).body).toMatchObject({ failed: 0, skipped: 0 });
  for (const stored of [readDatabase(), readDocuments(), listFiles()])
    expect((await stored.next()).value).toBeUndefined();
});
