import 'server-only';
import type { Content } from '@/lib/platform/content/content';
import { editedIn } from '@/lib/platform/content/edits';
import { FACT_NAMES, type FactName } from '@/lib/platform/content/facts';
import { pageFile } from '@/lib/platform/content/original';
import type { InfoPage } from '@/lib/platform/content/pages';
import type { EditKey } from '@/lib/platform/content/revision';
import { type StandIn, standInsIn } from './stand-ins';

const STAND_IN_NAME = 'Gnostic Christian Union';
const SAMPLE_WORDING = /(?<!\\)<SampleWording\b/;

export interface SurveyedFact {
  name: FactName;
  value: unknown;
  isOriginal: boolean;
  standIns: StandIn[];
}

/** What is not yet the church's own. The checklist and `doctor` each put it in their own words. */
export interface Survey {
  /** Only those that hold a stand-in. */
  facts: SurveyedFact[];
  pages: InfoPage[];
  /** It is as shipped. It may be the true one, so it passes once the facts beside it are confirmed. */
  nameInDoubt: boolean;
  /** Edits made over a version of `content/` that has since changed. */
  outdated: EditKey[];
  unreadable: EditKey[];
}

async function factsWithStandIns(content: Content): Promise<SurveyedFact[]> {
  const facts = await Promise.all(
    FACT_NAMES.map(async (name) => {
      const { value, isOriginal } = await editedIn(content, `facts/${name}`);
      return { name, value, isOriginal, standIns: standInsIn(value, [name]) };
    }),
  );
  return facts.filter(({ standIns }) => standIns.length > 0);
}

async function hasSampleWording({ body, file }: InfoPage): Promise<boolean> {
  return SAMPLE_WORDING.test(body ?? (file ? await pageFile(file) : ''));
}

async function those<T>(
  items: T[],
  test: (item: T) => Promise<boolean>,
): Promise<T[]> {
  const passed = await Promise.all(items.map(test));
  return items.filter((_, index) => passed[index]);
}

export async function surveyOf(content: Content): Promise<Survey> {
  const facts = await factsWithStandIns(content);
  return {
    facts,
    pages: await those(content.pages, hasSampleWording),
    nameInDoubt:
      content.community.name === STAND_IN_NAME &&
      facts.some(({ name }) => name === 'community'),
    outdated: await those(
      [...content.edits.keys()] as EditKey[],
      async (key) => (await editedIn(content, key)).originalChanged,
    ),
    unreadable: content.unreadable as EditKey[],
  };
}
