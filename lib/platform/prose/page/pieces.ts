import type { Choices } from './choices';

export interface Setting {
  label: string;
  hint?: string;
  required?: boolean;
  /** Otherwise it is typed. */
  from?: keyof Choices;
  /** Several choices, with spaces between. */
  many?: boolean;
}

export interface PieceKind {
  /** What the editor calls it. */
  label: string;
  /**
   * A `block` stands on its own line and a `fact` within a sentence, and the site fills both.
   * A `box` holds paragraphs, and a `phrase` holds words.
   */
  shape: 'block' | 'box' | 'fact' | 'phrase';
  /** A box that holds only this piece, which can stand nowhere else. */
  holds?: string;
  isLink?: boolean;
  settings?: Record<string, Setting>;
}

const program: Setting = { label: 'Program', from: 'programs', required: true };

const subject: Setting = {
  label: 'Subject',
  hint: 'The visitor’s message begins with this.',
};

const KINDS = {
  CommunityName: { label: 'Name of the church', shape: 'fact' },
  AuthorisingState: { label: 'Authorising state', shape: 'fact' },
  BookCount: { label: 'Number of books', shape: 'fact' },
  ContactLink: {
    label: 'Link to the contact form',
    shape: 'phrase',
    isLink: true,
    settings: { subject },
  },
  Greek: { label: 'Words in Greek', shape: 'phrase' },

  Band: {
    label: 'Section with a ruled heading',
    shape: 'box',
    settings: { title: { label: 'Heading', required: true } },
  },
  Columns: { label: 'Columns', shape: 'box', holds: 'Column' },
  Column: { label: 'Column', shape: 'box' },
  Cards: { label: 'Cards', shape: 'box', holds: 'Card' },
  Card: {
    label: 'Card',
    shape: 'box',
    settings: { topic: { label: 'Topic', from: 'topics', required: true } },
  },
  AtAGlance: { label: 'At a glance', shape: 'box', holds: 'Row' },
  Row: {
    label: 'Row',
    shape: 'box',
    settings: { label: { label: 'Name of the row', required: true } },
  },
  NextStep: {
    label: 'Your next step',
    shape: 'box',
    settings: {
      title: { label: 'Heading', hint: 'Left empty, it is “Your next step”.' },
      apply: {
        label: 'Buttons to apply for',
        from: 'programs',
        many: true,
      },
      href: {
        label: 'Or a button that leads to',
        hint: 'With no program and no page, the button writes to the church.',
        from: 'pages',
      },
      label: { label: 'Words on that button' },
      subject,
    },
  },
  Opening: {
    label: 'Opening of the home page',
    shape: 'box',
    settings: {
      label: { label: 'Words on the first button' },
      href: { label: 'The first button leads to', from: 'pages' },
      secondLabel: { label: 'Words on the second button' },
      secondHref: { label: 'The second button leads to', from: 'pages' },
      serviceLabel: {
        label: 'Words above the next service',
        hint: 'Such as “Next Mass”.',
      },
    },
  },

  ProgramTable: { label: 'Table of programs', shape: 'block' },
  ProgramChoices: { label: 'Links to apply for each program', shape: 'block' },
  Programs: {
    label: 'Programs of one kind',
    shape: 'block',
    settings: { kind: { label: 'Kind', from: 'kinds', required: true } },
  },
  Summary: {
    label: 'Summary of a program',
    shape: 'block',
    settings: { program },
  },
  Work: {
    label: 'Written work for a program',
    shape: 'block',
    settings: { program },
  },
  DegreeStatement: { label: 'Statement on degrees', shape: 'block' },
  TuitionStatement: { label: 'Statement on cost', shape: 'block' },
  FactList: {
    label: 'One of the seminary’s lists',
    shape: 'block',
    settings: { name: { label: 'List', from: 'lists', required: true } },
  },
  Books: {
    label: 'Shelf of books',
    shape: 'block',
    settings: { shelf: { label: 'Shelf', from: 'shelves', required: true } },
  },
  ReviewBooks: { label: 'The three books for review', shape: 'block' },
  Glossary: { label: 'Glossary', shape: 'block' },
  TopicCards: { label: 'The nine cards in brief', shape: 'block' },
  NextEvents: { label: 'The next three events', shape: 'block' },
  LatestPosts: {
    label: 'The latest three posts',
    shape: 'block',
    settings: { title: { label: 'Heading' } },
  },
  Parishes: { label: 'The parishes', shape: 'block' },
  WaysToGive: { label: 'Ways to give', shape: 'block' },
  SampleWording: {
    label: 'Notice of sample wording: remove it to confirm this page',
    shape: 'block',
  },
  SocialLinks: { label: 'Social links', shape: 'block' },
} satisfies Record<string, PieceKind>;

export type PieceName = keyof typeof KINDS;

/** All that a page may hold besides prose. components/content/pieces.ts draws each. */
export const PIECES: Record<PieceName, PieceKind> = KINDS;

export const PIECE_NAMES = Object.keys(PIECES) as PieceName[];

export const pieceNamed = (name?: string | null): PieceName | undefined =>
  PIECE_NAMES.find((each) => each === name);

/** The box that this piece must stand in, if any. */
export const holderOf = (name: PieceName): PieceName | undefined =>
  PIECE_NAMES.find((each) => PIECES[each].holds === name);
