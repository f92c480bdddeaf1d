import { counted } from '@/lib/shared/text/counted';
import { entryOf } from './entry';
import { type Item, itemsOf } from './file/item';
import { giveAll } from './give-all';
import type { Plan, PlannedPost, Skipped } from './plan';
import { isRefusal, reasonIn } from './refusal';
import type { Destination, Outcome } from './schema';
import { postsToDo } from './summary';
import { pictureBringer } from './uploads/bringing';
import type { Uploads } from './uploads/uploads';
import { LEFT } from './wording';

/** Each post takes a dozen round trips, so a few travel together. */
const AT_ONCE = 4;

interface Choices {
  uploads: Uploads;
  /** The uid of the member who is to have an author's posts, by the author's id. */
  members: Map<string, string>;
  onProgress?: (done: number, total: number) => void;
  /** That of an earlier try at this plan, which is carried on. */
  report?: Report;
  /** Ends the import after the posts that are on their way. */
  signal?: AbortSignal;
}

export interface Report {
  /** The keys of the posts that have been dealt with. */
  done: Set<string>;
  imported: number;
  /** How many pages came in, or gained pictures. */
  pages: number;
  /** Posts from an earlier import that gained pictures. */
  completed: number;
  /** Pictures that could not be used, and posts that changed here since the plan was made. */
  skipped: Skipped[];
}

export const newReport = (): Report => ({
  done: new Set(),
  imported: 0,
  pages: 0,
  completed: 0,
  skipped: [],
});

export const reportLine = ({ imported, completed, pages }: Report): string =>
  `Imported ${counted(imported, 'post')}${completed > 0 ? `, and added pictures to ${counted(completed, 'earlier post')}` : ''}.${pages > 0 ? ` ${counted(pages, 'page')} can be found among the drafts under Pages.` : ''}`;

/** Carries out a plan. Each post is stored whole or not at all, so it can stop anywhere and be planned again. */
export async function runImport(
  plan: Plan,
  site: Destination,
  { uploads, members, onProgress, signal, report = newReport() }: Choices,
): Promise<Report> {
  const { file, survey, madeAt } = plan;
  const toDo = new Map(
    postsToDo(plan, uploads).map((post) => [post.place, post]),
  );
  if (toDo.size === 0 && members.size === 0) return report;

  const authors = plan.authors.map(({ id, name }) => ({ id, name }));
  await site.begin({ site: survey.name, authors });
  for (const [author, member] of members) await giveAll(site, author, member);

  // The site takes one page at a time, and would keep the others waiting.
  let lastPage: Promise<unknown> = Promise.resolve();
  const add: Destination['addPost'] = (key, arrival) => {
    if (!arrival.page) return site.addPost(key, arrival);
    const adding = (): Promise<Outcome> => site.addPost(key, arrival);
    return (lastPage = lastPage.then(adding, adding));
  };

  const bring = pictureBringer(site, uploads, report.skipped);
  async function send(post: PlannedPost, item: Item): Promise<void> {
    const { key, author, version, title, standing } = post;
    const entry = entryOf(item, key, survey, madeAt);
    if (typeof entry === 'string')
      throw new Error('The file changed while it was being imported.');
    const found = await bring(author, entry.pictures);
    const arrival = { ...entry.arrival(found), author, version };
    const skip = (reason: string): unknown =>
      report.skipped.push({ what: `${post.kind} “${title}”`, reason });
    try {
      const outcome = await add(key, arrival);
      const left = LEFT[outcome];
      if (left) skip(left);
      else if (post.kind === 'page') report.pages += 1;
      // A new post is found to be there already when the answer to a first try was lost.
      else if (standing === 'new') report.imported += 1;
      else if (outcome !== 'lacking') report.completed += 1;
    } catch (error) {
      if (!isRefusal(error)) throw error;
      skip(reasonIn(error));
    }
    report.done.add(key);
    onProgress?.(report.done.size, toDo.size);
  }

  const items = itemsOf(file);
  async function work(): Promise<void> {
    // Leaving this loop closes `items`, so one worker's failure ends the others.
    for await (const [place, item] of items) {
      if (signal?.aborted) return;
      const post = toDo.get(place);
      if (post && !report.done.has(post.key)) await send(post, item);
    }
  }
  onProgress?.(report.done.size, toDo.size);
  const ends = await Promise.allSettled(Array.from({ length: AT_ONCE }, work));
  for (const end of ends) if (end.status === 'rejected') throw end.reason;
  return report;
}
