import { cpSync, existsSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { SHIPPED } from '@/lib/platform/content/content';
import { editedIn, saveEdit } from '@/lib/platform/content/edits';
import { FACTS } from '@/lib/platform/content/facts';
import { nameOf, pagesSchema } from '@/lib/platform/content/pages';
import { currentContent } from '@/lib/platform/content/read';
import { surveyOf } from '@/lib/site/getting-started/survey';
import { clearEdits } from '@/testing/facts';
import { temporaryFolder } from '../../local/testing/temporary-folder';
import { printedBy } from '../testing/command';
import { exportsOf } from '../testing/evaluate';
import { pull } from './pull';

const into = temporaryFolder();
beforeEach(() =>
  cpSync('content', path.join(into, 'content'), { recursive: true }),
);
afterEach(clearEdits);
afterAll(() => rmSync(into, { recursive: true }));

const pulled = (options = {}) => printedBy(() => pull({ into, ...options }));
const textOf = (file: string) =>
  readFileSync(path.join(into, 'content', file), 'utf8');
const community = () => exportsOf(textOf('community.ts')).community;

/** With no fields it deletes. */
async function edit(key, fields?) {
  const { value, version } = await editedIn(await currentContent(), key);
  await saveEdit({
    key,
    basedOn: version,
    by: 'sample',
    ...(fields
      ? { action: 'saved', value: { ...value, ...fields } }
      : { action: 'deleted' }),
  });
}

const shipCommunity = (value) =>
  jest.replaceProperty(FACTS.community, 'shipped', value);

test('it writes facts and pages, after which a deploy warns nobody and there is nothing to pull', async () => {
  expect(await pulled()).toContain('nothing to pull');
  await edit('facts/community', { name: 'Sample Church' });
  await edit('pages/retreats', {
    path: '/retreats',
    title: 'Retreats',
    description: 'Quiet days.',
    updated: '2027-01-01',
    body: 'Come.\n\n| Day | Hour |\n| - | - |\n| Friday | 9 |',
  });
  await edit('pages/formation', {
    path: '/formation',
    formerPaths: ['/seminary/formation'],
    hidden: true,
    body: undefined,
  });
  await edit('pages/accreditation');

  expect(await pulled({ dryRun: true })).toContain(
    'Would write content/community.ts',
  );
  expect(community()).toEqual(FACTS.community.shipped);

  expect((await pulled()).split('\n').slice(0, -1)).toEqual([
    'Wrote content/pages/retreats.mdx',
    'Wrote content/pages.ts',
    'Deleted content/pages/accreditation.mdx',
    'Wrote content/community.ts',
  ]);
  expect(textOf('community.ts')).toBe(
    readFileSync('content/community.ts', 'utf8').replace(
      SHIPPED.community.name,
      'Sample Church',
    ),
  );
  expect(existsSync(path.join(into, 'content/pages/accreditation.mdx'))).toBe(
    false,
  );
  const pages = pagesSchema
    .parse(exportsOf(textOf('pages.ts')).pages)
    .map((page) => ({ ...page, name: nameOf(page) }));
  expect(pages).toContainEqual(
    expect.objectContaining({
      file: 'formation.mdx',
      path: '/formation',
      formerPaths: ['/seminary/formation'],
      hidden: true,
    }),
  );

  shipCommunity(community());
  jest.replaceProperty(SHIPPED, 'pages', pages);
  jest.replaceProperty(SHIPPED, 'hiddenPages', []);
  jest.spyOn(process, 'cwd').mockReturnValue(into);
  expect((await surveyOf(await currentContent())).outdated).toEqual([]);
  expect(await pulled()).toContain('nothing to pull');
});

test('a file that was changed by hand is overwritten only on request, and one that a pull wrote is', async () => {
  await edit('facts/community', { name: 'First' });
  await pulled();
  const first = community();
  await edit('facts/community', { name: 'Second' });

  const shipped = shipCommunity({ ...first, tagline: 'By hand' });
  await expect(pulled()).rejects.toThrow('facts/community was left out');
  expect(community().name).toBe('First');
  expect(await pulled({ overwrite: true, dryRun: true })).toContain(
    'Would write',
  );

  shipped.replaceValue(first);
  await pulled();
  expect(community().name).toBe('Second');
});
