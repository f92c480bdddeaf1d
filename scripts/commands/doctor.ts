import { Resolver } from 'node:dns/promises';
import { counted } from '../../lib/shared/text/counted';
import { checkBackend, type Site } from '../doctor/backend';
import { checkContent } from '../doctor/content';
import { faultsIn, type Report } from '../doctor/finding';
import { checkMail } from '../doctor/mail';
import { checkSettings, hostingSettings } from '../doctor/settings';
import { checkTuition } from '../doctor/tuition';
import { readArguments } from '../operator/arguments';
import { withBackend } from '../operator/connect';

const hosted = (): ReturnType<typeof hostingSettings> =>
  hostingSettings('apphosting.yaml');

/** It changes nothing. */
async function inspect(report: Report): Promise<void> {
  // A local backend adds its own mail server and keys, which a real site would not have.
  const env = { ...process.env };
  const dns = new Resolver({ timeout: 3_000, tries: 2 });
  const site = await checkBackend().catch((error: Error): Site => ({
    findings: faultsIn(error),
  }));
  await report('Content', () => checkContent(site.content));
  await report('Settings', async () => checkSettings(env, await hosted()));
  await report('Email and push', async () =>
    checkMail(env, await hosted(), (name) => dns.resolveTxt(name)),
  );
  await report('Tuition', async () =>
    checkTuition(env, await hosted(), site.content),
  );
  await report('Services and records', async () => site.findings);
}

const tryOut = (report: Report): Promise<void> =>
  withBackend(async () => {
    const { tryDeployment } = await import('../doctor/deployed/trial');
    await tryDeployment(await hosted(), report);
  });

/** Lists what stands between this checkout and going live or, with `--deployed`, what fails on the running site. */
export async function run(args: string[]): Promise<void> {
  const deployed = readArguments(args, {
    usage: 'npm run doctor -- [--deployed]',
    flags: ['--deployed'],
  }).has('--deployed');

  let toFix = 0;
  await (deployed ? tryOut : inspect)(async (title, check) => {
    console.log(`\n${title}`);
    const findings = await check().catch(faultsIn);
    for (const [level, text] of findings)
      console.log(
        `  ${level.padEnd(4)}  ${text.replaceAll('\n', '\n        ')}`,
      );
    toFix += findings.filter(([level]) => level === 'fix').length;
  });
  if (toFix > 0)
    throw new Error(
      `\n${counted(toFix, 'thing')} to fix${deployed ? '' : ' before going live'}.`,
    );
  console.log(
    deployed
      ? '\nAll that was tried works.'
      : '\nNothing here stands in the way of going live.',
  );
}
