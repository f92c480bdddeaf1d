import * as z from 'zod';
import { type ChosenProject, readProject } from '@/lib/firebase/project';
import { type Environment, readVariables } from '@/lib/shared/environment';
import { SAMPLE_ADMIN } from './sample-admin';

const webAddress = z.url({
  protocol: /^https?$/,
  error: 'must be a full address, such as https://example.org',
});

const PORT_ERROR = 'must be a whole number from 1 to 65535';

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
      error: 'must be an address such as smtps://name:password@example.org',
    })
    .optional(),
  MAIL_FROM: z.string().optional(),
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

export interface Settings extends ChosenProject {
  port: number;
  dataDir: string;
  sampleData: boolean;
  siteUrl: string;
  adminEmails: string[];
  contactForwardUrl?: string;
  jobsSecret?: string;
  mail?: { url: string; from?: string };
  clientIpHeader: string;
}

/** Checks the environment. The error's message is one line that names the setting. */
export function readSettings(env: Environment): Settings {
  const data = readVariables(variables, env);
  const { backend, project } = readProject(env);
  const real = backend === 'firebase';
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
    mail: data.SMTP_URL
      ? { url: data.SMTP_URL, from: data.MAIL_FROM }
      : undefined,
    clientIpHeader:
      data.CLIENT_IP_HEADER ?? (real ? 'x-fah-client-ip' : 'x-forwarded-for'),
  };
}
