import { CONFIRM, type FactForm } from '../field';

export const books: FactForm = {
  kind: 'group',
  label: 'Books',
  hint: 'The recommended reading, with its PDFs.',
  fields: {
    sample: { ...CONFIRM, label: 'Sample choice of books' },
    books: {
      kind: 'list',
      label: 'Recommended books',
      noun: 'book',
      title: 'title',
      most: 300,
      fields: {
        title: { kind: 'line', label: 'Title' },
        author: { kind: 'line', label: 'Author' },
        year: { kind: 'number', label: 'Year', most: 2_999 },
        shelf: {
          kind: 'choice',
          label: 'Shelf',
          options: {
            introductions: 'Introductions',
            sources: 'Sources',
            studies: 'Studies',
          },
        },
        note: { kind: 'paragraph', label: 'Note' },
        review: {
          kind: 'flag',
          label: 'For review',
          hint: 'One of the three that candidates for ordination review.',
        },
        pdf: { kind: 'pdf', label: 'PDF' },
      },
    },
  },
};

export const topics: FactForm = {
  kind: 'list',
  label: 'Cards',
  hint: 'The nine cards of the home page. Their longer text is on the About page.',
  noun: 'card',
  title: 'title',
  ids: 'field',
  keeps: true,
  closed: true,
  most: 9,
  fields: {
    title: { kind: 'line', label: 'Title', limit: 60 },
    summary: { kind: 'paragraph', label: 'Summary', limit: 500 },
  },
};

export const glossary: FactForm = {
  kind: 'list',
  label: 'Glossary',
  hint: 'Terms and their meanings. The site puts them in order.',
  noun: 'term',
  title: 'term',
  ids: 'field',
  unordered: true,
  most: 500,
  fields: {
    term: { kind: 'line', label: 'Term', limit: 100 },
    meaning: { kind: 'paragraph', label: 'Meaning' },
    greek: {
      kind: 'line',
      label: 'In Greek',
      hint: 'If it is a Greek word.',
      optional: true,
    },
    romanised: {
      kind: 'line',
      label: 'Original word',
      hint: 'From Greek or any other language, as in “gnōsis” or “hokhmah”.',
      optional: true,
    },
  },
};
