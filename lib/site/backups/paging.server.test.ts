import { unique } from '@/testing/people';
import { document, node } from '@/testing/stored';
import { databasePages, pagesOfNode } from './database';
import { documentPages } from './sources';

const id = unique();
const range = (length: number) => Array.from({ length }, (_, n) => 1000 + n);
const messages = (length: number) =>
  Object.fromEntries(range(length).map((n) => [`m${n}`, { text: `${n}` }]));
const NODES = {
  [`rooms/${id}-b`]: { name: 'Long' },
  [`rooms/${id}-c`]: { name: 'Empty' },
  [`roomMessages/${id}-a`]: messages(2),
  [`roomMessages/${id}-b`]: messages(450),
  [`roomMessages/${id}-d`]: messages(1),
  [`blogDrafts/${id}`]: messages(2),
  [`new-${id}`]: { one: { deep: 1 } },
};
const enquiries = range(250).map((n) => `enquiries/${id}${n}`);

beforeAll(async () => {
  await node('/').update(NODES);
  const batch = document('enquiries/any').firestore.batch();
  for (const path of enquiries) batch.set(document(path), {});
  await batch.commit();
});

/** Stops after each page, and goes on from its cursor alone. */
async function pageByPage(source) {
  const pages: string[][] = [];
  for (
    let page = { next: '' };
    (page = (await source(page.next).next()).value);
  )
    pages.push(
      page.items.map(({ path }) => path).filter((path) => path.includes(id)),
    );
  return pages;
}

test('a long room is read in pages, a message to a record, and one that is not listed is not missed', async () => {
  const pages = await pageByPage((after) =>
    after === 'roomMessages'
      ? [].values()
      : pagesOfNode(
          { name: 'roomMessages', depth: 2 },
          after.split('/').slice(1),
        ),
  );
  expect(pages.map(({ length }) => length).filter(Boolean)).toEqual([
    2, 200, 200, 50, 1,
  ]);
  expect(new Set(pages.flat()).size).toBe(453);
  expect(pages.flat()).toContain(`roomMessages/${id}-b/m1449`);
});

test('the database and the documents can be taken up at any page, with nothing missed or doubled', async () => {
  const paths = (await pageByPage(databasePages)).flat();
  expect(paths.filter((path) => !path.startsWith('roomMessages'))).toEqual([
    `blogDrafts/${id}/m1000`,
    `blogDrafts/${id}/m1001`,
    `new-${id}/one`,
    `rooms/${id}-b`,
    `rooms/${id}-c`,
  ]);
  const pages = await pageByPage(documentPages);
  expect(pages.flat()).toEqual(enquiries);
  expect(pages.filter(({ length }) => length).length).toBeGreaterThan(1);
});
