// One description of a file's fields draws its form, sets its limits, names its faults and says who may change what.

export interface Labelled {
  label: string;
  hint?: string;
  /** It concerns people or money, so an editor may not change it. */
  adminOnly?: boolean;
}

export interface TextField extends Labelled {
  kind: 'line' | 'paragraph' | 'email' | 'link';
  /** Left out of the value when it is empty. */
  optional?: boolean;
  limit?: number;
  /** An earlier release's, offered only where it is in use. */
  former?: boolean;
}

interface NumberField extends Labelled {
  kind: 'number';
  most: number;
  decimals?: number;
  /** Empty means null. */
  nullable?: boolean;
}

export interface ChoiceField extends Labelled {
  kind: 'choice';
  /** Each value's words. The first is a new entry's. */
  options: Record<string, string>;
}

/** The mark of a stand-in. */
export interface SampleField extends Labelled {
  kind: 'sample';
  /** Changing one of these neighbours confirms it. */
  covers?: string[];
}

export interface GroupField extends Labelled {
  kind: 'group';
  fields: Fields;
  /** Left out of the value when all its fields are empty. */
  optional?: boolean;
}

export interface ListField extends Labelled {
  kind: 'list';
  /** What one entry is called, as in "Add a book". */
  noun: string;
  fields: Fields;
  /** The field that an entry goes by. */
  title: string;
  most: number;
  /** Each entry has an id, made from its title: in its field `id`, or as its key in an object. */
  ids?: 'field' | 'key';
  /** The site decides the order. */
  unordered?: boolean;
  /** A saved entry cannot be removed. */
  keeps?: boolean;
  /** None can be added. */
  closed?: boolean;
}

interface PlainField extends Labelled {
  kind: 'flag' | 'zone' | 'colour' | 'page' | 'pdf';
}

export interface PictureField extends Labelled {
  kind: 'picture';
  noun: string;
  /** It needs words for someone who cannot see it. */
  described?: boolean;
}

export type Field =
  | TextField
  | NumberField
  | ChoiceField
  | SampleField
  | GroupField
  | ListField
  | PictureField
  | PlainField;

export type Fields = Record<string, Field>;

/** A whole file. Its hint says what it holds. */
export type FactForm = (GroupField | ListField) & {
  /** The address of a form that was made for it alone. */
  screen?: string;
};

/** From the top of a file to one of its values. */
export type Path = (string | number)[];

export const CONFIRM: SampleField = { kind: 'sample', label: 'Sample' };
