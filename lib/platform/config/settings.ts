import * as z from 'zod';
import { type ChosenProject, readProject } from '@/lib/firebase/project';
import { type Environment, readVariables } from '@/lib/shared/environment';
import { SAMPLE_ADMIN } from './sample-admin';

const webAddress = z.url({
  protocol: /^https?$/,
  error: 'must be a full address, such as https://example.org',
});

const PORT_ERROR = 'must be a whole number from 1 to 65535';

const CAP_ERROR = 'must be a whole number above 0, such as 300';

/** An address alone, or after a name and in angle brackets. */
const sender = z
  .string()
  .transform((text) => {
    const [, name = '', address = text] =
      /^"?(.*?)"?\s*<(.*)>$/.exec(text) ?? [];
    return { name, address };
  })
  .refine(
    ({ address }) => z.regexes.html5Email.test(address),
    'must be one email address, such as office@example.org',
  );

const pushKey = (length: number): z.ZodOptional<z.ZodString> =>
  z
    .string()
    .regex(
      new RegExp(`^[\\w-]{${length}}$`),
      `must be the ${length} characters that npm run push-keys prints for it`,
    )
    .optional();

const variables = z.object({
  PORT: z.coerce
    .number(PORT_ERROR)
    .int(PORT_ERROR)
    .min(1, PORT_ERROR)
    .max(65535, PORT_ERROR)
    .default(3000),
  DATA_DIR: z.string().default('.data'),
  SAMPLE_DATA: z.stringbool('must be on or off').default(true),
  SITE_URL: webAddress.transform((url) => new URL(url).origin).optional(),
  ADMIN_EMAILS: z
    .string()
    .transform((list) =>
      list
        .toLowerCase()
        .split(/[\s,;]+/)
        .filter(Boolean),
    )
    .pipe(z.array(z.email('must be email addresses with commas between them')))
    .default([]),
  CONTACT_FORWARD_URL: webAddress.optional(),
  JOBS_SECRET: z
    .string()
    .regex(/^[ -~]+$/, 'must be plain letters, digits and marks')
    .optional(),
  SMTP_URL: z
    .url({
      protocol: /^smtps?$/,
      hostname: /./,
      error:
        'must be an address such as smtps://name:password@example.org. In a password, write / as %2F, # as %23 and ? as %3F',
    })
    .optional(),
  MAIL_FROM: sender.optional(),
  MAIL_PER_DAY: z.coerce
    .number(CAP_ERROR)
    .int(CAP_ERROR)
    .min(1, CAP_ERROR)
    .optional(),
  PUSH_PUBLIC_KEY: pushKey(87),
  PUSH_PRIVATE_KEY: pushKey(43),
  STRIPE_WEBHOOK_SECRET: z
    .string()
    .regex(
      /^whsec_\S+$/,
      'must be the webhook’s signing secret, which begins whsec_',
    )
    .optional(),
  CLIENT_IP_HEADER: z
    .string()
    .regex(/^[\w-]+$/, 'must be the name of a header')
    .optional(),
});

export const SETTING_NAMES = [
  ...Object.keys(variables.shape),
  'FIREBASE_WEBAPP_CONFIG',
];
export const BUILD_SETTING_NAMES = ['SITE_URL', 'FIREBASE_WEBAPP_CONFIG'];

/** Checks one setting apart from those that go with it. */
export function checkVariable(name: string, value: string): void {
  readVariables(variables, { [name]: value });
}

interface MailSettings {
  url: string;
  from: { name: string; address: string };
  perDay?: number;
}

export interface Settings extends ChosenProject {
  port: number;
  dataDir: string;
  sampleData: boolean;
  siteUrl: string;
  adminEmails: string[];
  contactForwardUrl?: string;
  jobsSecret?: string;
  stripeWebhookSecret?: string;
  mail?: MailSettings;
  /** The folder in which the local mail server keeps what it catches. */
  mailbox?: string;
  push?: { publicKey: string; privateKey: string };
  clientIpHeader: string;
}

/** Checks the environment. The error's message is one line that names the setting. */
export function readSettings(env: Environment): Settings {
  const data = readVariables(variables, env);
  const { backend, project } = readProject(env);
  const real = backend === 'firebase';
  const { SMTP_URL: url, MAIL_FROM: from } = data;
  const { PUSH_PUBLIC_KEY: publicKey, PUSH_PRIVATE_KEY: privateKey } = data;
  if (url && !from)
    throw new Error(
      'MAIL_FROM must be set beside SMTP_URL, to the address that email comes from.',
    );
  if (!publicKey !== !privateKey)
    throw new Error(
      'PUSH_PUBLIC_KEY and PUSH_PRIVATE_KEY must be set together.',
    );
  return {
    backend,
    project,
    port: data.PORT,
    dataDir: data.DATA_DIR,
    sampleData: data.SAMPLE_DATA,
    siteUrl: data.SITE_URL ?? `http://localhost:${data.PORT}`,
    adminEmails: real
      ? data.ADMIN_EMAILS
      : [...data.ADMIN_EMAILS, SAMPLE_ADMIN.email],
    contactForwardUrl: data.CONTACT_FORWARD_URL,
    jobsSecret: data.JOBS_SECRET,
    stripeWebhookSecret: data.STRIPE_WEBHOOK_SECRET,
    mail: url && from ? { url, from, perDay: data.MAIL_PER_DAY } : undefined,
    mailbox: (!real && env.LOCAL_MAILBOX) || undefined,
    push: publicKey && privateKey ? { publicKey, privateKey } : undefined,
    clientIpHeader:
      data.CLIENT_IP_HEADER ?? (real ? 'x-fah-client-ip' : 'x-forwarded-for'),
  };
}
