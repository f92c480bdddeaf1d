import path from 'node:path';
import { openDataFolder, type DataFolder, type Ports } from './data-folder';
import { chooseFirestore, type FirestoreChoice } from './firestore/choose';
import { freePort, LOOPBACK } from './process/ports';
import { localPushKeys } from './push-keys';
import {
  PROJECT_ID,
  SERVICE_VARIABLES,
  type BackendVariables,
  type Service,
  type ServiceVariable,
} from './service';

const RULES_FILE = path.join(
  __dirname,
  '../lib/firebase/rules/database.rules.json',
);

export interface BackendOptions {
  dataDir: string;
  /** Also stands in for a mail server and makes push keys, where the settings name none. */
  outgoing?: true;
  /** Called once the settings and the folder have been accepted, before the slow work begins. */
  onAccepted?: () => void;
}

export interface Backend {
  variables: BackendVariables;
  /** `external` when FIRESTORE_EMULATOR_HOST was already set. */
  firestore: FirestoreChoice['kind'];
  wasEmpty: boolean;
  /** Resolves once everything is saved and nothing is left running. */
  stop(): Promise<void>;
}

/** Starts each service whose variable is not already set, on the data in `dataDir`. */
export async function startBackend({
  dataDir,
  outgoing,
  onAccepted,
}: BackendOptions): Promise<Backend> {
  // Otherwise Google's libraries look for credentials at the cloud's metadata address.
  process.env.METADATA_SERVER_DETECTION = 'none';
  const firestore = chooseFirestore();
  const folder = await openDataFolder(dataDir);
  onAccepted?.();

  const services: Service[] = [];
  async function stop(): Promise<void> {
    const results = await Promise.allSettled(
      services.splice(0).map((service) => service.stop()),
    );
    folder.close();
    for (const result of results)
      if (result.status === 'rejected') throw result.reason;
  }

  try {
    const ports: Ports = {};
    for (const name of SERVICE_VARIABLES.filter(
      (variable) => !process.env[variable],
    )) {
      const service = await startService(name, folder, firestore);
      services.push(service);
      ports[name] = service.port;
    }
    const address = (name: ServiceVariable): string =>
      process.env[name] || `${LOOPBACK}:${ports[name]}`;
    const variables: BackendVariables = {
      FIREBASE_AUTH_EMULATOR_HOST: address('FIREBASE_AUTH_EMULATOR_HOST'),
      FIREBASE_STORAGE_EMULATOR_HOST: address('FIREBASE_STORAGE_EMULATOR_HOST'),
      FIRESTORE_EMULATOR_HOST: address('FIRESTORE_EMULATOR_HOST'),
      FIREBASE_DATABASE_EMULATOR_HOST: address(
        'FIREBASE_DATABASE_EMULATOR_HOST',
      ),
      GCLOUD_PROJECT: PROJECT_ID,
    };
    if (outgoing && !process.env.SMTP_URL) {
      const { startMail } = await import('./mail');
      const mail = await startMail(folder.path);
      services.push(mail);
      Object.assign(variables, mail.variables);
    }
    if (outgoing && !process.env.PUSH_PUBLIC_KEY)
      Object.assign(variables, localPushKeys(folder.path));
    folder.announce(variables, ports);
    return {
      variables,
      firestore: firestore.kind,
      wasEmpty: folder.wasEmpty,
      stop,
    };
  } catch (error) {
    await stop();
    throw error;
  }
}

/** The services are imported here because they take seconds to load, and a refusal should not. */
async function startService(
  name: ServiceVariable,
  folder: DataFolder,
  firestore: FirestoreChoice,
): Promise<Service> {
  // The previous run's port, when it is free, lets open tabs reconnect.
  const choosePort = (): Promise<number> =>
    freePort(folder.previousPorts[name]);
  switch (name) {
    case 'FIREBASE_AUTH_EMULATOR_HOST': {
      const { startAuth } = await import('./auth');
      return startAuth(folder.path, await choosePort());
    }
    case 'FIREBASE_STORAGE_EMULATOR_HOST': {
      const { startStorage } = await import('./storage');
      return startStorage(folder.path, await choosePort());
    }
    case 'FIRESTORE_EMULATOR_HOST': {
      const { startFirestore } = await import('./firestore/server');
      const google =
        firestore.kind === 'google' ? firestore.emulator : undefined;
      return startFirestore(folder.path, choosePort, google);
    }
    case 'FIREBASE_DATABASE_EMULATOR_HOST': {
      const { startDatabase } = await import('./database/server');
      return startDatabase({
        port: await choosePort(),
        namespace: `${PROJECT_ID}-default-rtdb`,
        rulesFile: RULES_FILE,
        dataFile: path.join(folder.path, 'database.jsonl'),
      });
    }
  }
}
