import * as z from 'zod';
import { SAMPLE_ADMIN } from './sample-admin';

type Environment = Record<string, string | undefined>;

const json = <T extends z.ZodType>(shape: T, error: string) =>
  z.string().transform((text, context): z.output<T> => {
    try {
      return shape.parse(JSON.parse(text));
    } catch {
      context.addIssue(error);
      return z.NEVER;
    }
  });

const webAddress = z.url({
  protocol: /^https?$/,
  error: 'must be a full address, such as https://example.org',
});

const projectSchema = z.object({
  projectId: z.string().min(1),
  databaseURL: z.url(),
  storageBucket: z.string().min(1),
  apiKey: z.string().min(1),
  authDomain: z.string().min(1),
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
  CLIENT_IP_HEADER: z
    .string()
    .regex(/^[\w-]+$/, 'must be the name of a header')
    .optional(),
  FIREBASE_WEBAPP_CONFIG: json(
    projectSchema,
    `must be one line of JSON with ${Object.keys(projectSchema.shape).join(', ')}`,
  ).optional(),
});

export const SETTING_NAMES = Object.keys(variables.shape);
export const BUILD_SETTING_NAMES = ['SITE_URL', 'FIREBASE_WEBAPP_CONFIG'];

const EMULATOR_NAMES = [
  'FIREBASE_AUTH_EMULATOR_HOST',
  'FIREBASE_STORAGE_EMULATOR_HOST',
  'FIRESTORE_EMULATOR_HOST',
  'FIREBASE_DATABASE_EMULATOR_HOST',
];

export type Project = z.output<typeof projectSchema>;

export interface Settings {
  backend: 'local' | 'firebase';
  project: Project;
  port: number;
  dataDir: string;
  sampleData: boolean;
  siteUrl: string;
  adminEmails: string[];
  contactForwardUrl?: string;
  clientIpHeader: string;
}

function localProject(env: Environment): Project {
  const projectId = env.GCLOUD_PROJECT?.startsWith('demo-')
    ? env.GCLOUD_PROJECT
    : 'demo-gnostic-union';
  const host = env.FIREBASE_DATABASE_EMULATOR_HOST || '127.0.0.1';
  return {
    projectId,
    databaseURL: `http://${host}?ns=${projectId}-default-rtdb`,
    storageBucket: `${projectId}.appspot.com`,
    apiKey: 'local',
    authDomain: 'localhost',
  };
}

/** Checks the environment. The error's message is one line that names the setting. */
export function readSettings(env: Environment): Settings {
  const given = SETTING_NAMES.map((name) => [
    name,
    env[name]?.trim() || undefined,
  ]);
  const { data, error } = variables.safeParse(Object.fromEntries(given));
  if (error) {
    const [issue] = error.issues;
    throw new Error(`${String(issue?.path[0])} ${issue?.message}.`);
  }

  const real = data.FIREBASE_WEBAPP_CONFIG;
  // Against an emulator, firebase-admin accepts unsigned tokens from anyone.
  const emulator = EMULATOR_NAMES.find((name) => env[name]);
  if (real && emulator && !real.projectId.startsWith('demo-')) {
    throw new Error(
      `${emulator} must not be set with the real project ${real.projectId}.`,
    );
  }

  return {
    backend: real ? 'firebase' : 'local',
    project: real ?? localProject(env),
    port: data.PORT,
    dataDir: data.DATA_DIR,
    sampleData: data.SAMPLE_DATA,
    siteUrl: data.SITE_URL ?? `http://localhost:${data.PORT}`,
    adminEmails: real
      ? data.ADMIN_EMAILS
      : [...data.ADMIN_EMAILS, SAMPLE_ADMIN.email],
    contactForwardUrl: data.CONTACT_FORWARD_URL,
    clientIpHeader:
      data.CLIENT_IP_HEADER ?? (real ? 'x-fah-client-ip' : 'x-forwarded-for'),
  };
}
