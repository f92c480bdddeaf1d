export interface Choice {
  value: string;
  label: string;
}

/** What the settings of pieces choose from. */
export type Choices = Record<
  'programs' | 'kinds' | 'lists' | 'shelves' | 'topics' | 'pages',
  Choice[]
>;

/** The part of the site's content that pieces name. */
export interface Nameable {
  programs: { id: string; name: string }[];
  seminary: { lists: Record<string, { title?: string }> };
  topics: { id: string; title: string }[];
  pages: { path: string; title: string }[];
}

/** `foundationsTexts` and `foundations-texts` are both "Foundations texts". */
export const inWords = (id: string): string =>
  id
    .replace(/-|(?<=[a-z])(?=[A-Z])/g, ' ')
    .toLowerCase()
    .replace(/^./, (letter) => letter.toUpperCase());

export function choicesIn(content: Nameable): Choices {
  const { programs, seminary, topics, pages } = content;
  return {
    programs: programs.map(({ id, name }) => ({ value: id, label: name })),
    kinds: [
      { value: 'course', label: 'Courses' },
      { value: 'degree', label: 'Degrees by writing' },
      { value: 'ministry', label: 'Ministry programs' },
      { value: 'orders', label: 'Holy orders' },
    ],
    // The parishes were once one of these lists, and pages still name them so.
    lists: [...new Set([...Object.keys(seminary.lists), 'parishes'])].map(
      (value) => ({
        value,
        label: seminary.lists[value]?.title ?? inWords(value),
      }),
    ),
    shelves: [
      { value: 'introductions', label: 'First introductions' },
      { value: 'sources', label: 'The ancient texts' },
      { value: 'studies', label: 'Further study' },
    ],
    topics: topics.map(({ id, title }) => ({ value: id, label: title })),
    pages: pages.map(({ path, title }) => ({ value: path, label: title })),
  };
}
