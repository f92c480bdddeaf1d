import { AppHostingYamlConfig } from 'firebase-tools/lib/apphosting/yaml';
import {
  BUILD_SETTING_NAMES,
  checkVariable,
} from '../../lib/platform/config/settings';
import { EXAMPLE_DOMAIN } from '../../lib/shared/text/example-domain';
import type { Finding } from './finding';

type Environment = Record<string, string | undefined>;
export type Hosted = AppHostingYamlConfig['env'];

const WHEN_MISSING: Record<string, Finding> = {
  SITE_URL: [
    'fix',
    'Shared links, the sitemap and the feeds would name localhost.',
  ],
  ADMIN_EMAILS: ['fix', 'Nobody could become an administrator.'],
  CONTACT_FORWARD_URL: [
    'note',
    'Contact messages will wait in the inbox, and be emailed only if there is a mail server.',
  ],
  JOBS_SECRET: [
    'note',
    'Cloud Scheduler cannot call the site without it. No backups will be made, announcements and most notices will not go out, and scheduled posts may be late.',
  ],
};

/** The settings that App Hosting will give the site, as the Firebase CLI reads them. */
export async function hostingSettings(file: string): Promise<Hosted> {
  try {
    return (await AppHostingYamlConfig.loadFromFile(file)).env;
  } catch (error) {
    const cause = (error as Error).message.replace(/\s+/g, ' ');
    throw new Error(`${file} cannot be read: ${cause}`);
  }
}

function faultIn(name: string, value: string): string | undefined {
  try {
    checkVariable(name, value);
  } catch (error) {
    return (error as Error).message;
  }
  if (value.split(/[\s,;]+/).some((each) => EXAMPLE_DOMAIN.test(each)))
    return `${name} still holds an example address.`;
  if (name === 'SITE_URL' && !/^https:\/\/(?!localhost|127\.)/i.test(value))
    return 'SITE_URL must be the public address, beginning https://.';
  return undefined;
}

export function checkSetting(
  name: string,
  [level, consequence]: Finding,
  here: string | undefined,
  hosted: Hosted[string] | undefined,
): Finding {
  const stages = hosted?.availability ?? ['BUILD', 'RUNTIME'];
  const stage = BUILD_SETTING_NAMES.includes(name) ? 'BUILD' : 'RUNTIME';
  if (!stages.includes(stage))
    return [
      'fix',
      `${name} needs ${stage} in its availability in apphosting.yaml.`,
    ];
  if (hosted?.secret) return ['ok', `${name} is a secret in apphosting.yaml.`];

  const value = String((hosted ? hosted.value : here) ?? '').trim();
  if (!value) return [level, `${name} is not set. ${consequence}`];
  const fault = faultIn(name, value);
  if (fault) return ['fix', fault];
  return hosted
    ? ['ok', `${name} is set in apphosting.yaml.`]
    : [
        'note',
        `${name} is set on this computer only. App Hosting needs it in apphosting.yaml.`,
      ];
}

export function checkSettings(env: Environment, hosted: Hosted): Finding[] {
  const findings = Object.entries(WHEN_MISSING).map(([name, whenMissing]) =>
    checkSetting(name, whenMissing, env[name], hosted[name]),
  );
  for (const [name, { value, secret }] of Object.entries(hosted)) {
    if (!secret && !String(value ?? '')) {
      findings.push([
        'fix',
        `${name} is empty in apphosting.yaml, which App Hosting refuses. Fill it in or remove it.`,
      ]);
    }
  }
  if (!env.FIREBASE_WEBAPP_CONFIG?.trim()) {
    findings.push([
      'fix',
      'FIREBASE_WEBAPP_CONFIG is not set, so no Firebase project was checked. See docs/deployment.md.',
    ]);
  }
  return findings;
}
