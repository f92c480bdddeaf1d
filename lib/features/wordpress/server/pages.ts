import 'server-only';
import {
  addressFault,
  addressFor,
  pageNamed,
} from '@/lib/features/pages/address';
import { IMPORTER, storeDraft } from '@/lib/features/pages/drafts';
import { freeName } from '@/lib/features/pages/naming';
import { pageDrafts } from '@/lib/features/pages/records';
import { withLock } from '@/lib/firebase/lock';
import { under } from '@/lib/firebase/node-query';
import { currentContent } from '@/lib/platform/content/read';
import { bodyFromProse, writePage } from '@/lib/platform/prose/page/write';
import { writeNodes } from '@/lib/platform/records/sequel';
import { wordpressPages } from '../records';
import type { Arrival, Outcome, Standing } from '../schema';
import { paragraphOf } from '../text/content';
import { addressEntries } from './addresses';

const draftOf = (key: string): string => `wordpress-${key}`;

const bodyOf = ({ content, markdown }: Arrival): string =>
  markdown
    ? bodyFromProse(content)
    : writePage({
        type: 'root',
        children: content.split(/\n+/).map(paragraphOf),
      });

export async function pageStanding(
  key: string,
  version: string,
): Promise<Standing> {
  const line = await wordpressPages.read(key);
  if (!line) return 'new';
  const draft = await pageDrafts.read(draftOf(key));
  if (!draft && !pageNamed(await currentContent(), line.name)) return 'deleted';
  if (line.version !== version) return 'different';
  if (line.missing === 0) return 'present';
  return draft?.by === IMPORTER ? 'lacking' : 'edited';
}

/** Its old address where that is free, and otherwise the same with a number. */
async function nameFor({ slug, title }: Arrival): Promise<string> {
  const content = await currentContent();
  return freeName(
    content,
    addressFor(slug) || addressFor(title) || 'page',
    (name) => !addressFault(content, name, `/${name}`),
  );
}

async function add(key: string, arrival: Arrival): Promise<Outcome> {
  const { title, page, version, missing } = arrival;
  const standing = await pageStanding(key, version);
  if (standing !== 'new' && standing !== 'lacking') return standing;
  const line = await wordpressPages.read(key);
  if (line && missing >= line.missing) return 'lacking';

  // A try that was cut short may have left the draft, and no line.
  const draft = await pageDrafts.read(draftOf(key));
  const name = draft?.page ?? (await nameFor(arrival));
  if (!draft || draft.by === IMPORTER)
    await storeDraft(draftOf(key), IMPORTER, {
      page: name,
      path: `/${name}`,
      title,
      description: page?.description ?? '',
      body: bodyOf(arrival),
      basedOn: null,
    });
  await writeNodes({
    ...under(`${wordpressPages.name}/${key}`, { name, version, missing }),
    ...(await addressEntries(key, arrival.addresses)),
  });
  return line ? 'completed' : 'imported';
}

/** A page comes in as a draft of a new page, never over one that is here. One at a time, so that no two get one name. */
export const importPage = (key: string, arrival: Arrival): Promise<Outcome> =>
  withLock('wordpress-pages', () =>
    pageDrafts.locked(draftOf(key), () => add(key, arrival)),
  );
