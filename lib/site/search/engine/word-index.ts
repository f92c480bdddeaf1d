import { createHash } from 'node:crypto';
import { readable } from './readable';
import { keysIn } from './words';

/** A record as search sees it. */
export interface Doc {
  id: string;
  /** Its words go when this account does. */
  owner?: string;
  /** The name that it bears. It is also found by that, or by its owner's present name. */
  byline?: string;
  /** Of two that match equally well, the greater comes first. */
  at: number;
  title: string;
  text: string;
  markdown?: boolean;
}

export interface Entry extends Pick<Doc, 'id' | 'at'> {
  owner: string;
  byline: string;
  /** Changes with any of its words. */
  digest: number;
  /** Where its title begins in `text`, where its body does, and where that ends. */
  from: number;
  body: number;
  to: number;
}

/**
 * Every word of some records, in order, as its number in a vocabulary. A search compares its words with the
 * vocabulary and then reads the numbers through. That finds phrases, and is ready as soon as it is in memory.
 */
export class WordIndex {
  readonly entries = new Map<string, Entry>();
  private numbers?: Map<string, number>;
  private length: number;

  constructor(
    readonly vocabulary: string[] = [],
    public text: Uint32Array = new Uint32Array(0),
  ) {
    this.length = text.length;
  }

  /** How many words it has been given, those since removed included. */
  get size(): number {
    return this.length;
  }

  /** False if it had these words already. */
  put(doc: Doc): boolean {
    const { id, owner = '', byline = '', at, title, text, markdown } = doc;
    const digest = createHash('sha1')
      .update(`${byline}\0${title}\0${Boolean(markdown)}${text}`)
      .digest()
      .readUIntBE(0, 6);
    const known = this.entries.get(id);
    if (known?.digest === digest) {
      Object.assign(known, { owner, at });
      return false;
    }
    const from = this.length;
    const body = this.append(title);
    const to = this.append(markdown ? readable(text) : text);
    this.entries.set(id, { id, owner, byline, at, digest, from, body, to });
    return true;
  }

  private append(words: string): number {
    const keys = keysIn(words);
    if (this.length + keys.length > this.text.length) {
      const larger = new Uint32Array(
        Math.ceil((this.length + keys.length) * 1.5),
      );
      larger.set(this.text);
      this.text = larger;
    }
    for (const key of keys) this.text[this.length++] = this.numberOf(key);
    return this.length;
  }

  private numberOf(key: string): number {
    this.numbers ??= new Map(this.vocabulary.map((each, at) => [each, at]));
    let number = this.numbers.get(key);
    if (number === undefined) {
      // A copy, since a piece of a string keeps the whole of it in memory.
      const own = Buffer.from(key).toString();
      number = this.vocabulary.push(own) - 1;
      this.numbers.set(own, number);
    }
    return number;
  }
}
