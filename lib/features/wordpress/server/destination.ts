import 'server-only';
import type { Actor } from '@/lib/platform/identity/schema';
import { requireAdmin } from '@/lib/platform/identity/server';
import { OPERATOR } from '@/lib/platform/audit/server';
import type { Destination } from '../schema';
import { beginImport } from './authors';
import { givePosts } from './giving';
import { standingsOf } from './ledger';
import { addPicture, storedPictures } from './pictures';
import { importPost } from './posts';

const destination = (by: Pick<Actor, 'uid'>): Destination => ({
  standings: standingsOf,
  begin: (beginning) => beginImport(by, beginning),
  give: (author, giving) => givePosts(by, author, giving),
  storedPictures,
  addPicture,
  addPost: importPost,
});

export function importingAs(actor: Actor): Destination {
  requireAdmin(actor);
  return destination(actor);
}

/** For the command, whose user holds the project's own credentials. */
export const importingByCommand = (): Destination => destination(OPERATOR);
