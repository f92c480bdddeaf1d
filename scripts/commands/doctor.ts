import { checkBackend, type Site } from '../doctor/backend';
import { checkContent } from '../doctor/content';
import type { Finding } from '../doctor/finding';
import { checkSettings, hostingSettings } from '../doctor/settings';
import { readArguments } from '../operator/arguments';
import { count } from '../operator/progress';

const faultsIn = (error: Error): Finding[] =>
  error.message.split(/\n(?! )/).map((text) => ['fix', text]);

/** Lists what stands between this checkout and going live. It changes nothing. */
export async function run(args: string[]): Promise<void> {
  readArguments(args, { usage: 'npm run doctor' });
  const site = await checkBackend().catch((error: Error): Site => ({
    findings: faultsIn(error),
  }));
  const checks: Record<string, () => Promise<Finding[]>> = {
    Content: () => checkContent(site.content),
    Settings: async () =>
      checkSettings(process.env, await hostingSettings('apphosting.yaml')),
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
