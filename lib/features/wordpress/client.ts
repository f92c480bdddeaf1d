import { callApi } from '@/lib/platform/http/member-client';
import { upload } from '@/lib/platform/http/upload';
import { AppError } from '@/lib/shared/errors';
import type { Destination, Outcome, Standing } from './schema';

const IMPORT = '/api/admin/import';
export const AUTHORS = `${IMPORT}/authors`;

const WAITS_MS = [500, 3_000];

/** Each request of an import can be repeated, and among thousands some will lose their answer. */
async function patiently<T>(request: () => Promise<T>): Promise<T> {
  for (const wait of WAITS_MS) {
    try {
      return await request();
    } catch (error) {
      if (!(error instanceof AppError && error.code === 'unavailable'))
        throw error;
      await new Promise((resume) => setTimeout(resume, wait));
    }
  }
  return request();
}

const ask = <T>(...request: Parameters<typeof callApi>): Promise<T> =>
  patiently(() => callApi<T>(...request));

type Stored = Awaited<ReturnType<Destination['storedPictures']>>;

export const thisSite: Destination = {
  standings: (posts) =>
    ask<{ standings: Standing[] }>('POST', `${IMPORT}/plan`, { posts }).then(
      ({ standings }) => standings,
    ),
  begin: (beginning) => ask('POST', IMPORT, beginning),
  give: (author, giving) => ask('PATCH', `${AUTHORS}/${author}`, giving),
  storedPictures: (author, keys) =>
    ask<{ pictures: Stored }>('POST', `${AUTHORS}/${author}/pictures`, {
      keys,
    }).then(({ pictures }) => pictures),
  addPicture: (author, key, file) =>
    patiently(() =>
      upload(`${AUTHORS}/${author}/pictures/${key}`, file, {
        onProgress: () => undefined,
      }),
    ),
  addPost: (key, arrival) =>
    ask<{ outcome: Outcome }>('PUT', `${IMPORT}/posts/${key}`, arrival).then(
      ({ outcome }) => outcome,
    ),
};
