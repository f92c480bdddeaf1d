import { Resolver } from 'node:dns/promises';
import { checkBackend, type Site } from '../doctor/backend';
import { checkContent } from '../doctor/content';
import type { Finding } from '../doctor/finding';
import { checkMail } from '../doctor/mail';
import { checkSettings, hostingSettings } from '../doctor/settings';
import { checkTuition } from '../doctor/tuition';
import { readArguments } from '../operator/arguments';
import { count } from '../operator/progress';

const faultsIn = (error: Error): Finding[] =>
  error.message.split(/\n(?! )/).map((text) => ['fix', text]);

/** Lists what stands between this checkout and going live. It changes nothing. */
export async function run(args: string[]): Promise<void> {
  readArguments(args, { usage: 'npm run doctor' });
  // A local backend adds its own mail server and keys, which a real site would not have.
  const env = { ...process.env };
  const dns = new Resolver({ timeout: 3_000, tries: 2 });
  const site = await checkBackend().catch((error: Error): Site => ({
    findings: faultsIn(error),
  }));
  const checks: Record<string, () => Promise<Finding[]>> = {
    Content: () => checkContent(site.content),
    Settings: async () =>
      checkSettings(env, await hostingSettings('apphosting.yaml')),
    'Email and push': async () =>
      checkMail(env, await hostingSettings('apphosting.yaml'), (name) =>
        dns.resolveTxt(name),
      ),
    Tuition: async () =>
      checkTuition(env, await hostingSettings('apphosting.yaml'), site.content),
    'Services and records': async () => site.findings,
  };
  let toFix = 0;
  for (const [title, check] of Object.entries(checks)) {
    console.log(`\n${title}`);
    const findings = await check().catch(faultsIn);
    for (const [level, text] of findings)
      console.log(
        `  ${level.padEnd(4)}  ${text.replaceAll('\n', '\n        ')}`,
      );
    toFix += findings.filter(([level]) => level === 'fix').length;
  }
  if (toFix > 0)
    throw new Error(`\n${count(toFix, 'thing')} to fix before going live.`);
  console.log('\nNothing here stands in the way of going live.');
}
