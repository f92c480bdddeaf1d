import { pagesOfNodes, readValue, updateNodes } from '../../lib/firebase/nodes';
import {
  followers,
  formerFollowers,
  listSecret,
} from '../../lib/features/followers/records';
import { members } from '../../lib/platform/identity/records';
import { noticeChoices, signingKeys } from '../../lib/platform/notices/records';
import { choicesSchema } from '../../lib/platform/notices/schema';
import { pagesOfNode } from '../../lib/site/backups/database';
import {
  RECORD_SCHEMAS,
  type Saved,
  sha256Of,
} from '../../lib/site/backups/format';
import { itemsOf } from '../../lib/site/backups/sources';
import { inBatches } from '../operator/batches';
import { writeDatabase } from './database';

// A restore must not write again to someone who has said no since the backup, nor give away one who has asked for discretion.

type Entry = Saved<'database'>;

/** Under `locks`, which is neither saved nor cleared, so they outlast a restore that is killed. */
const PLACE = 'locks/keptWishes';
const AT_ONCE = 200;

/** Only the choices that hold email back, so that a damaged site can undo none of the backup's. */
function refusalsIn({ path, value }: Entry): Entry[] {
  const { data } = choicesSchema.safeParse(value);
  if (!data) return [];
  return [
    ...(data.discreet ? [{ path: `${path}/discreet`, value: true }] : []),
    ...(data.weekly === false
      ? [{ path: `${path}/weekly`, value: false }]
      : []),
    ...Object.entries(data.channels)
      .filter(([, channel]) => channel !== 'email')
      .map(([kind, value]) => ({ path: `${path}/channels/${kind}`, value })),
  ];
}

async function* presentWishes(): AsyncGenerator<Entry> {
  // The keys go too, or the links that stop emails would break with a backup from before the first email.
  for (const node of [formerFollowers, listSecret, signingKeys])
    yield* itemsOf(pagesOfNode(node));
  for await (const choices of itemsOf(pagesOfNode(noticeChoices)))
    yield* refusalsIn(choices);
}

/** Call before the site is cleared. */
export async function setWishesAside(): Promise<void> {
  await updateNodes({ [PLACE]: null });
  for await (const batch of inBatches(presentWishes(), AT_ONCE))
    await writeDatabase(
      batch.map((value) => ({
        path: `${PLACE}/${sha256Of(value.path)}`,
        value,
      })),
    );
}

async function changesFor(wish: Entry): Promise<Entry[]> {
  const [node, key] = wish.path.split('/');
  if (node === formerFollowers.name)
    return [wish, { path: `${followers.name}/${key}`, value: null }];
  const applies =
    node === noticeChoices.name
      ? (await readValue(`${members.name}/${key}`)) !== null
      : (await readValue(wish.path)) === null;
  return applies ? [wish] : [];
}

/** Lays what was set aside over the restored site. */
export async function honourWishes(): Promise<void> {
  for await (const page of pagesOfNodes(PLACE, AT_ONCE)) {
    const wishes = page.map(({ value }) =>
      RECORD_SCHEMAS.database.parse(value),
    );
    const changes = (await Promise.all(wishes.map(changesFor))).flat();
    if (changes.length > 0) await writeDatabase(changes);
  }
}

/** Call once the restore is marked as finished, since until then a second run may need them. */
export const forgetWishes = (): Promise<void> => updateNodes({ [PLACE]: null });
