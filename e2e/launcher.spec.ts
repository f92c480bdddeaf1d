import { existsSync } from 'node:fs';
import { createServer } from 'node:net';
import path from 'node:path';
import { expect, test } from 'playwright/test';
import { listen } from '../local/process/ports';
import { familyOf, liveProcesses } from './processes';
import { startSite, type Site, type SiteOptions } from './site-process';

test.describe.configure({ timeout: 300_000 });

const sites: Site[] = [];

async function start(options?: SiteOptions) {
  const site = await startSite(options);
  sites.push(site);
  return site;
}

test.afterEach(() => Promise.all(sites.splice(0).map((site) => site.stop())));

test('a busy port gets one line', async () => {
  const occupant = createServer();
  const port = await listen(occupant, 0);
  await expect(
    start({ port }).finally(() => occupant.close()),
  ).rejects.toMatchObject({
    exitCode: 1,
    output: `Port ${port} is in use. Stop whatever is using it, or set PORT to another number.\n`,
  });
});

for (const name of ['PORT', 'FIREBASE_WEBAPP_CONFIG', 'LOCAL_FIRESTORE']) {
  test(`a bad ${name} gets one line`, async () => {
    await expect(start({ env: { [name]: 'nonsense' } })).rejects.toMatchObject({
      exitCode: 1,
      output: expect.stringMatching(new RegExp(`^${name} must .+\\n$`)),
    });
  });
}

const ENDINGS = [
  { name: 'Ctrl-C', throughNpm: true, end: 'stop' },
  { name: 'kill -9 of npm @thorough', throughNpm: true, end: 'kill' },
  { name: 'kill -9 of the launcher @thorough', throughNpm: false, end: 'kill' },
] as const;

for (const { name, throughNpm, end } of ENDINGS) {
  test(`nothing is left running after ${name}`, async () => {
    test.skip(
      process.platform === 'win32',
      'Windows has neither these signals nor ps.',
    );
    // With the whole PATH, Google's emulator is among the processes wherever it is installed.
    const site = await start({ throughNpm, env: { PATH: process.env.PATH } });
    const family = familyOf(site.pid);
    expect(family.map(({ command }) => command).join('\n')).toContain(
      'next-server',
    );

    await site[end]();

    const pids = family.map(({ pid }) => pid);
    await expect
      .poll(() => liveProcesses().filter(({ pid }) => pids.includes(pid)))
      .toEqual([]);
    // Only an orderly stop, which saves everything, withdraws the addresses.
    expect(existsSync(path.join(site.dataDir, 'emulators.env'))).toBe(
      !throughNpm,
    );
  });
}

test('a first start adds samples, and two copies run side by side, but not on one folder', async ({
  request,
  baseURL,
}) => {
  const site = await start({ env: { SAMPLE_DATA: '' } });
  expect(site.output()).toContain(`Ready at ${site.url}`);
  for (const [address, sample] of [
    ['/blogs', 'Sample post'],
    ['/users/SampleMember', 'Sample post'],
    ['/seminary/events', 'Sample event'],
  ])
    expect(await (await request.get(site.url + address)).text()).toContain(
      sample,
    );
  expect(site.output()).toContain(
    'Backend: local, with the built-in Firestore',
  );

  // One build serves both, and each copy hands the browser its own backend.
  const addresses = async (url: string) =>
    (await request.get(`${url}/api/backend`)).text();
  expect(await addresses(site.url)).toContain(
    site.env.FIREBASE_AUTH_EMULATOR_HOST,
  );
  expect(await addresses(baseURL)).toContain(
    process.env.FIREBASE_AUTH_EMULATOR_HOST,
  );
  expect(site.env.FIREBASE_AUTH_EMULATOR_HOST).not.toBe(
    process.env.FIREBASE_AUTH_EMULATOR_HOST,
  );

  await expect(start({ dataDir: site.dataDir })).rejects.toMatchObject({
    exitCode: 1,
    output: expect.stringMatching(/^Another copy is using .+\n$/),
  });

  await site.stop();
  await expect(await request.get('/')).toBeOK();
});
