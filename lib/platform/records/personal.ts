export interface Owner {
  uid: string;
  /** Only an address that Auth has confirmed, or else empty. */
  email: string;
}

/** One way in which a record belongs to a person. */
export interface Tie<Erasure = 'delete'> {
  /** The field that holds their uid, or `.key` where the record lies under it. */
  by: string;
  /** Its name in their download, or false if it is not theirs to read. */
  export: string | false;
  /** What happens when they leave. */
  erase: Erasure;
}

export type Personal<T extends Tie<unknown>> = 'none' | [T, ...T[]];

/** Gives the fields that untie a record which the church keeps. They must replace `by`. */
export type Untie = () => object;

/** What a tie comes to for the download and the deletion. */
export type Holding = {
  export: string | false;
  /** What the download shows. */
  read: (owner: Owner) => Promise<unknown>;
  /** `read` goes through everyone's records, and gives only their keys. */
  scans?: boolean;
} & (
  | {
      /** Yields between steps, each of which can be repeated. */
      erase: (owner: Owner) => AsyncGenerator<void>;
    }
  | {
      /** Deletes a record that lies under their uid. */
      drop: (uid: string) => Promise<unknown>;
    }
);

/** Types alone would let a cast, or a file that is not checked, leave this out. */
export function tiesOf<T extends Tie<unknown>>(
  name: string,
  personal: Personal<T>,
): T[] {
  if (personal === 'none') return [];
  if (
    personal?.[0] &&
    personal.every((tie) => tie.by && tie.export !== undefined && tie.erase)
  )
    return personal;
  throw new Error(
    `${name} must say whose it is, and how it is exported and erased, or else personal: 'none'.`,
  );
}

/** Stands where a uid stood, once its account is gone. */
export const NOBODY = 'nobody';

/** For the church's own record of an act, which is kept, and untied from who did it and whom it concerned. */
export const UNTIED_PEOPLE: Personal<Tie<Untie>> = [
  { by: 'by', export: false, erase: () => ({ by: NOBODY }) },
  { by: 'member', export: false, erase: () => ({ member: NOBODY }) },
];

/** A deletion would otherwise find the same records for ever. */
export function requireUntying(
  name: string,
  { by, erase }: Tie<'delete' | Untie>,
): void {
  if (erase !== 'delete' && !(by in erase()))
    throw new Error(
      `${name} can be erased by ${by} only with 'delete', or with fields that replace it.`,
    );
}
