import './trim-firebase-tools';
import apiSpec from 'firebase-tools/lib/emulator/auth/apiSpec';
import { createApp } from 'firebase-tools/lib/emulator/auth/server';
import {
  AgentProjectState,
  type User,
} from 'firebase-tools/lib/emulator/auth/state';
import path from 'node:path';
import { z } from 'zod';
import { appendToJournal, openJournal, type Change } from './journal';
import { closeHttpServer, createHttpServer } from './process/http-server';
import { listen } from './process/ports';
import { createSaver } from './saver';
import { PROJECT_ID, type Service } from './service';

const userSchema = z.looseObject({
  localId: z.string(),
  providerUserInfo: z
    .array(z.looseObject({ providerId: z.string() }))
    .optional(),
});

/** The emulator derives these from the account's own fields, and would list them twice. */
const DERIVED_PROVIDERS = ['password', 'phone'];

export async function startAuth(
  folder: string,
  port: number,
): Promise<Service> {
  const file = path.join(folder, 'auth.jsonl');
  const project = new AgentProjectState(PROJECT_ID);
  // Not through the import API, which resets `validSince` and so would sign everybody out.
  for (const [uid, user] of openJournal(file, userSchema)) {
    const providerUserInfo = user.providerUserInfo?.filter(
      ({ providerId }) => !DERIVED_PROVIDERS.includes(providerId),
    );
    project.createUserWithLocalId(uid, { ...user, providerUserInfo });
  }

  let saved = serialise(project.users);
  const saver = createSaver('Auth', () => {
    const current = serialise(project.users);
    const changes = [...new Set([...saved.keys(), ...current.keys()])]
      .filter((uid) => saved.get(uid) !== current.get(uid))
      .map((uid): Change<User> => [uid, project.users.get(uid) ?? null]);
    appendToJournal(file, changes);
    saved = current;
  });

  // The references are to the options of every Google API, such as `prettyPrint`. The emulator acts
  // on none of them, but would make a validator for each at every address.
  for (const address of Object.values(apiSpec.paths))
    address.parameters &&= address.parameters.filter(({ $ref }) => !$ref);
  const app = await createApp(
    PROJECT_ID,
    undefined,
    new Map([[PROJECT_ID, project]]),
  );
  const server = createHttpServer((request, response) => {
    // Checking a token looks its account up, which happens constantly and changes nothing.
    if (!request.url?.includes('accounts:lookup'))
      response.once('close', saver.saveSoon);
    app(request, response);
  });

  return {
    port: await listen(server, port),
    async stop() {
      closeHttpServer(server);
      await saver.finish();
    },
  };
}

function serialise(users: Map<string, User>): Map<string, string> {
  return new Map([...users].map(([uid, user]) => [uid, JSON.stringify(user)]));
}
