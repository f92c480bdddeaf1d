import { readSettings } from '../../lib/platform/config/settings';
import { openSmtp } from '../../lib/platform/mail/smtp';
import type { Environment } from '../../lib/shared/environment';
import type { Finding } from './finding';
import { checkMailDomain, type ResolveText } from './mail-domain';
import { checkSetting, type Hosted } from './settings';

const NO_PUSH =
  'Push notices are off, so members get email instead. "npm run push-keys" makes the keys.';

async function checkConnection(url: string): Promise<Finding> {
  const smtp = openSmtp(url);
  try {
    await smtp.check();
    return ['ok', `${new URL(url).hostname} answers, and accepts the login.`];
  } catch (error) {
    return ['fix', (error as Error).message];
  } finally {
    smtp.close();
  }
}

/** The DNS is asked only for a real project. */
export async function checkMail(
  env: Environment,
  hosted: Hosted,
  resolve: ResolveText,
): Promise<Finding[]> {
  const valueOf = (name: string): string =>
    String(hosted[name]?.value ?? env[name] ?? '').trim();
  const isSet = (name: string): boolean =>
    Boolean(hosted[name] || valueOf(name));
  const check = (name: string, ...whenMissing: Finding): Finding =>
    checkSetting(name, whenMissing, env[name], hosted[name]);

  const pushKeys = ['PUSH_PUBLIC_KEY', 'PUSH_PRIVATE_KEY'];
  const findings: Finding[] = pushKeys.some(isSet)
    ? pushKeys.map((name) => check(name, 'fix', 'The other key needs it.'))
    : [['note', NO_PUSH]];
  for (const name of ['PUSH_PRIVATE_KEY', 'SMTP_URL'])
    if (hosted[name]?.value)
      findings.push([
        'fix',
        `${name} is written out in apphosting.yaml, for anyone with the code to read. Make it a secret.`,
      ]);

  findings.push(
    check(
      'SMTP_URL',
      'note',
      'The site will send no email. See "Email" in docs/deployment.md.',
    ),
  );
  if (!isSet('SMTP_URL')) return findings;
  findings.push(
    check('MAIL_FROM', 'fix', 'The site will not start with SMTP_URL alone.'),
    check(
      'MAIL_PER_DAY',
      'note',
      'If your provider has a daily limit, one announcement could use it all.',
    ),
  );

  const url = valueOf('SMTP_URL');
  if (!url)
    findings.push([
      'note',
      'The mail server was not tried. Put SMTP_URL and MAIL_FROM in .env.local too, or press "Send me a test" in Administration.',
    ]);
  else if (URL.canParse(url)) findings.push(await checkConnection(url));

  const domain = /@([^@>\s]+)>?$/.exec(valueOf('MAIL_FROM'))?.[1];
  const { projectId } = readSettings(env).project;
  if (domain && !projectId.startsWith('demo-'))
    findings.push(...(await checkMailDomain(domain, resolve)));
  return findings;
}
