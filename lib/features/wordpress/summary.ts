import { counted } from '@/lib/shared/text/counted';
import { HELD } from './fate';
import type { Plan, PlannedPost } from './plan';
import type { Uploads } from './uploads/uploads';

/** The posts that an import has work to do on. */
export function postsToDo({ posts }: Plan, uploads: Uploads): PlannedPost[] {
  return posts.filter(
    ({ standing, pictures }) =>
      standing === 'new' || (standing === 'lacking' && pictures.some(uploads)),
  );
}

/** The sentences that say what an import will do. */
export function summaryOf(plan: Plan, uploads: Uploads): string[] {
  const among = (kind: PlannedPost['kind'], isNew: boolean): PlannedPost[] =>
    plan.posts.filter(
      (each) => each.kind === kind && (each.standing === 'new') === isNew,
    );
  const fresh = among('post', true);
  const toDo = postsToDo(plan, uploads);
  const pictures = [...new Set(toDo.flatMap((post) => post.pictures))];
  const atHand = pictures.filter(uploads).length;
  const count = (wanted: PlannedPost['state']): number =>
    fresh.filter(({ state }) => state === wanted).length;
  const lacking = (kind: PlannedPost['kind']): number =>
    toDo.filter((each) => each.kind === kind && each.standing !== 'new').length;

  const lines: [amount: number, noun: string, words: string][] = [
    [count('published'), 'post', 'will be published.'],
    [count('scheduled'), 'post', 'will stay scheduled.'],
    [count('draft'), 'post', 'will be kept from the public, among the drafts.'],
    [
      fresh.filter(({ held }) => held === 'late').length,
      'post',
      'among those had been scheduled for a time that has now passed.',
    ],
    [
      among('post', false).length,
      'post',
      'came in before, and will not be added again.',
    ],
    [lacking('post'), 'post', 'among those may gain pictures.'],
    [
      among('page', true).length,
      'page',
      'will wait among the drafts under Pages, for you to publish.',
    ],
    [
      among('page', false).length,
      'page',
      'came in before, and will not be added again.',
    ],
    [lacking('page'), 'page', 'among those may gain pictures.'],
    [atHand, 'picture', 'will be brought in.'],
    [
      pictures.length - atHand,
      'picture',
      'will be missing, unless brought in before. Captions and descriptions stay as words, and a later import can add the pictures.',
    ],
  ];
  const said = lines.flatMap(([amount, noun, words]) =>
    amount > 0 ? `${counted(amount, noun)} ${words}` : [],
  );
  return toDo.length > 0 ? said : [...said, 'There is nothing to import.'];
}

/** What there is to say of each new post that will not come in just as it was. */
export function remarksOn({ posts }: Plan): { title: string; says: string }[] {
  return posts.flatMap(({ title, standing, held, notes }) => {
    const says = [held ? `Kept as a draft: ${HELD[held]}.` : [], notes].flat();
    return standing === 'new' && says.length > 0
      ? { title, says: says.join(' ') }
      : [];
  });
}
