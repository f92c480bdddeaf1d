import * as z from 'zod';
import { type Environment, readVariables } from '@/lib/shared/environment';

const projectSchema = z.object({
  projectId: z.string().min(1),
  databaseURL: z.url(),
  storageBucket: z.string().min(1),
  apiKey: z.string().min(1),
  authDomain: z.string().min(1),
});

const variables = z.object({
  FIREBASE_WEBAPP_CONFIG: z
    .string()
    .transform((text, context) => {
      try {
        return projectSchema.parse(JSON.parse(text));
      } catch {
        context.addIssue(
          `must be one line of JSON with ${Object.keys(projectSchema.shape).join(', ')}`,
        );
        return z.NEVER;
      }
    })
    .optional(),
});

const EMULATOR_NAMES = [
  'FIREBASE_AUTH_EMULATOR_HOST',
  'FIREBASE_STORAGE_EMULATOR_HOST',
  'FIRESTORE_EMULATOR_HOST',
  'FIREBASE_DATABASE_EMULATOR_HOST',
];

type Project = z.output<typeof projectSchema>;

export interface ChosenProject {
  backend: 'local' | 'firebase';
  project: Project;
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

export function readProject(env: Environment): ChosenProject {
  const real = readVariables(variables, env).FIREBASE_WEBAPP_CONFIG;
  // Against an emulator, firebase-admin accepts unsigned tokens from anyone.
  const emulator = EMULATOR_NAMES.find((name) => env[name]);
  if (real && emulator && !real.projectId.startsWith('demo-')) {
    throw new Error(
      `${emulator} must not be set with the real project ${real.projectId}.`,
    );
  }

  return real
    ? { backend: 'firebase', project: real }
    : { backend: 'local', project: localProject(env) };
}

/** App Hosting gives some settings to the build alone, so the build keeps a copy. */
export function builtEnvironment(): Environment {
  return {
    ...process.env,
    SITE_URL: process.env.SITE_URL || process.env.BUILT_SITE_URL,
    FIREBASE_WEBAPP_CONFIG:
      process.env.BUILT_WEBAPP_CONFIG ?? process.env.FIREBASE_WEBAPP_CONFIG,
  };
}
