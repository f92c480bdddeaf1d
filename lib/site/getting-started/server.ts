import 'server-only';
import { FORMS, isFactName } from '@/lib/features/facts/forms/all';
import { inWords, placeAt } from '@/lib/features/facts/values';
import type { Content } from '@/lib/platform/content/content';
import { currentContent } from '@/lib/platform/content/read';
import type { EditKey } from '@/lib/platform/content/revision';
import type { Actor } from '@/lib/platform/identity/schema';
import { requireAdmin } from '@/lib/platform/identity/server';
import { routes } from '@/lib/shared/routes';
import { hasSampleContent } from './sample-content';
import type { Chore, ChoreGroup, GettingStarted } from './schema';
import { type Survey, type SurveyedFact, surveyOf } from './survey';

function choresIn({ name, value, standIns }: SurveyedFact): ChoreGroup {
  const form = FORMS[name];
  return {
    title: form.label,
    chores: standIns.map(({ path }) => {
      const { field, trail } = placeAt(form, value, path);
      // A mark is named by what it marks.
      const marked = path.at(-1)?.replace(/^sample$|IsSample$/, '');
      const named =
        field.kind === 'sample'
          ? placeAt(form, value, [
              ...path.slice(0, -1),
              ...(marked ? [marked] : []),
            ]).trail
          : trail;
      return {
        label: inWords(named) || form.label,
        href: routes.fact(name, path.join('.')),
      };
    }),
  };
}

function groupsOf({ facts, pages, nameInDoubt }: Survey): ChoreGroup[] {
  const name = {
    label: 'The church’s name',
    href: routes.fact('community', 'name'),
  };
  const wording = {
    title: 'Sample pages',
    chores: pages.map(({ name, title }) => ({
      label: title,
      href: routes.editPage(name),
    })),
  };
  return [
    ...facts.map((fact) => {
      const { title, chores } = choresIn(fact);
      const asksName = nameInDoubt && fact.name === 'community';
      return { title, chores: asksName ? [name, ...chores] : chores };
    }),
    ...(pages.length > 0 ? [wording] : []),
  ];
}

function subjectOf(content: Content, key: EditKey): Chore {
  const [kind, name = ''] = key.split('/');
  if (kind === 'facts')
    return isFactName(name)
      ? { label: FORMS[name].label, href: routes.fact(name) }
      : { label: name, href: routes.facts };
  const page = [...content.pages, ...content.hiddenPages].find(
    (each) => each.name === name,
  );
  return { label: page?.title ?? name, href: routes.editPage(name) };
}

export async function gettingStarted(actor: Actor): Promise<GettingStarted> {
  requireAdmin(actor);
  const [content, hasSamples] = await Promise.all([
    currentContent(),
    hasSampleContent(actor),
  ]);
  const survey = await surveyOf(content);
  const warning =
    (fault: string) =>
    (key: EditKey): Chore => {
      const { label, href } = subjectOf(content, key);
      return { label: `“${label}”: ${fault}`, href };
    };
  return {
    groups: groupsOf(survey),
    warnings: [
      ...survey.unreadable.map(
        warning('your edit can no longer be read, so visitors do not see it.'),
      ),
      ...survey.outdated.map(
        warning(
          'the original has changed since you edited it. Visitors still see your version.',
        ),
      ),
    ],
    hasSampleContent: hasSamples,
  };
}
