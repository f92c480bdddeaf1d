import { openMailbox, refusal } from '@/testing/mailbox';
import { checkMail } from './mail';

const REAL = JSON.stringify({
  projectId: 'union',
  apiKey: 'a',
  authDomain: 'union.test',
  databaseURL: 'https://union.test',
  storageBucket: 'a',
});
const HOSTED = {
  SMTP_URL: { secret: 'smtp' },
  MAIL_FROM: { value: 'Office <office@mail.union.test>' },
};

const dnsWith = (zone: Record<string, string[][]>, code = 'ENOTFOUND') =>
  jest.fn(async (name) => zone[name] ?? Promise.reject({ code }));

const findings = async (env, hosted, dns = dnsWith({})) =>
  (await checkMail(env, hosted, dns)).map((each) => each.join(' ')).join('\n');

test('with nothing set, it notes what the site will lack', async () => {
  expect(await findings({}, {})).toMatch(
    /^note Push notices are off.*\nnote SMTP_URL is not set.*$/,
  );
});

test('it finds half a pair, and a secret that is written out', async () => {
  const found = await findings(
    {},
    { PUSH_PRIVATE_KEY: { value: 'a'.repeat(43) }, SMTP_URL: { secret: 's' } },
  );
  expect(found).toContain('fix PUSH_PUBLIC_KEY is not set');
  expect(found).toContain('fix PUSH_PRIVATE_KEY is written out');
  expect(found).toContain('fix MAIL_FROM is not set');
});

test('it logs in to the mail server, sends nothing, and asks no DNS for a local site', async () => {
  const mailbox = await openMailbox({
    allowInsecureAuth: true,
    onAuth: ({ password }, _session, done) =>
      password === 'right' ? done(null, { user: 'me' }) : done(refusal(535)),
  });
  const dns = dnsWith({});
  const withPassword = (password: string) =>
    findings(
      {
        SMTP_URL: mailbox.url.replace('//', `//me:${password}@`),
        MAIL_FROM: 'office@union.test',
      },
      {},
      dns,
    );
  const [right, wrong] = [
    await withPassword('right'),
    await withPassword('typo'),
  ];
  await mailbox.close();
  expect(right).toContain('ok 127.0.0.1 answers');
  expect(wrong).toContain('fix The mail server did not accept the name');
  expect(mailbox.messages).toEqual([]);
  expect(dns).not.toHaveBeenCalled();
});

test.each([
  [
    dnsWith({
      'mail.union.test': [['other'], ['v=spf1 include:', 'provider.test ~all']],
      's1._domainkey.mail.union.test': [['k=rsa; p=MIGf']],
      '_dmarc.union.test': [['v=DMARC1; p=none']],
    }),
    /ok .*SPF.*include:provider.*\nok .*DKIM.*\nok .*DMARC/,
  ],
  [
    dnsWith({ 's1._domainkey.mail.union.test': [['v=DKIM1; p=']] }),
    /note .*no SPF.*\nnote .*no DKIM.*\nnote .*no DMARC/,
  ],
  [
    dnsWith({ 'mail.union.test': [['v=spf1 a'], ['v=spf1 mx']] }),
    /fix .*2 SPF records/,
  ],
  [dnsWith({}, 'ETIMEOUT'), /note The DNS did not answer[^\n]*$/],
])('it reads a real project’s DNS (%#)', async (dns, expected) => {
  expect(await findings({ FIREBASE_WEBAPP_CONFIG: REAL }, HOSTED, dns)).toMatch(
    expected,
  );
});
