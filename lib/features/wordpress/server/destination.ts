import 'server-only';
import { CHURCH } from '@/lib/features/pictures/picture';
import type { Actor } from '@/lib/platform/identity/schema';
import { requireAdmin } from '@/lib/platform/identity/server';
import { OPERATOR } from '@/lib/platform/audit/server';
import { wordpressPosts } from '../records';
import type { Destination, Source, Standing } from '../schema';
import { beginImport } from './authors';
import { givePosts } from './giving';
import { postOf, standingOf } from './ledger';
import { addPagePicture, storedPagePicture } from './page-pictures';
import { importPage, pageStanding } from './pages';
import { addPicture, storedPictures } from './pictures';
import { importPost } from './posts';

function standingsOf(sources: Source[]): Promise<Standing[]> {
  return Promise.all(
    sources.map(async ({ key, version }) => {
      const line = await wordpressPosts.read(key);
      return line
        ? standingOf(line, await postOf(line), version)
        : pageStanding(key, version);
    }),
  );
}

const destination = (by: Pick<Actor, 'uid'>): Destination => ({
  standings: standingsOf,
  begin: (beginning) => beginImport(by, beginning),
  give: (author, giving) => givePosts(by, author, giving),
  storedPictures: (author, keys) =>
    author === CHURCH
      ? Promise.all(keys.map(storedPagePicture))
      : storedPictures(author, keys),
  addPicture: (author, key, file) =>
    author === CHURCH
      ? addPagePicture(key, file)
      : addPicture(author, key, file),
  addPost: (key, arrival) =>
    (arrival.page ? importPage : importPost)(key, arrival),
});

export function importingAs(actor: Actor): Destination {
  requireAdmin(actor);
  return destination(actor);
}

/** For the command, whose user holds the project's own credentials. */
export const importingByCommand = (): Destination => destination(OPERATOR);
