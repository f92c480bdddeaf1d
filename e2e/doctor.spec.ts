import { command } from '@/scripts/testing/command';
import { auth, bucket, database, firestore } from './backend';
import { expect } from './fixtures';
import { waitForMail } from './mail';
import { JOBS_SECRET, test } from './own-site';

test('doctor --deployed tries a running site, and leaves nothing of its own @thorough', async ({
  site,
  request,
}) => {
  test.slow();
  const env = { DATA_DIR: site.dataDir, SITE_URL: site.url };
  const running = command(['doctor', '--deployed'], { env });
  const event = firestore(site).doc('jobs/doctor-trial');
  await expect
    .poll(async () => (await event.get()).exists, { timeout: 60_000 })
    .toBe(true);
  const headers = { authorization: `Bearer ${JOBS_SECRET}` };
  await request.post('/api/jobs', { headers });

  const { code, output } = await running;
  expect(code, output).toBe(0);
  expect(output.match(/^ {2}ok /gm)).toHaveLength(10);
  await waitForMail('admin@example.org', /scheduled work are running/i, site);

  const [files] = await bucket(site).getFiles({ prefix: 'messageImages/' });
  const stored = (await database(site).ref().get()).val();
  expect(files).toEqual([]);
  await expect(auth(site).getUser('doctor-trial')).rejects.toThrow(/no user/);
  expect((await event.get()).exists).toBe(false);
  expect(JSON.stringify(stored)).not.toContain('doctor');
});
