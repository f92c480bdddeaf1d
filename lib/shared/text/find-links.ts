import { webAddress } from './web-address';

// Written out here because linkifyjs, with its list of endings, costs the chat 11 kB.

// A link is sixty times the size of the shortest address, and the search of one word grows with its square.
const MOST_LINKS = 300;
const MOST_SEARCHED = 40_000;
const LONGEST_WORD = 4_000;

/** A word ends at these too. Browsers would encode them, but people type them straight after an address. */
const WORD = /[^\s“”„«»‹›—―…<>"\u3001-\u3011，！？；：（）،؛؟]+/g;
const CLOSING = /[‘’'–*.,;:!?]+$/;

const HOST = String.raw`(?:[\p{Cased}\d-]+\.)+\p{Cased}{2,}`;
const ADDRESS = new RegExp(
  String.raw`https?://.+|(?<![\p{Cased}\d@./+-])(?:(?<email>\w[\w.+'-]*@${HOST})|${HOST}(?![\d@])(?::\d+)?(?:[/?#].*)?)`,
  'iu',
);

/** Less a bracket that it did not open, with all that follows, and less the sentence's punctuation. */
function withoutSurroundings(address: string): string {
  let open = 0;
  const stray = [...address.matchAll(/[()[\]{}]/g)].find(
    ([bracket]) => (open += '([{'.includes(bracket) ? 1 : -1) < 0,
  );
  return address.slice(0, stray?.index).replace(CLOSING, '');
}

/** Endings that prose with a missed space, such as "God bless.Love you", does not have. */
const PLAINLY_A_DOMAIN =
  /^[^/]+\.(com|org|net|edu|gov|info|church|io|co|eu|uk|ca|au|nz|ie|de|fr|gr|nl|COM|ORG)$|^[^/]+\.([a-z]+|[A-Z]+)[:/?]./;

const isMeant = (address: string): boolean =>
  /^(https?:\/\/|www\.)/i.test(address) ||
  PLAINLY_A_DOMAIN.test(address.replace(/\/$/, ''));

interface Link {
  text: string;
  href: string;
}

export type Piece = string | Link;

function* linksIn(word: string): Generator<{ start: number; link: Link }> {
  for (let from = 0, found; (found = ADDRESS.exec(word.slice(from)));) {
    const start = from + found.index;
    const text = withoutSurroundings(found[0]);
    from = start + text.length;
    const href = /^https?:/i.test(text) ? text : `https://${text}`;
    if (found.groups?.email)
      yield { start, link: { text, href: `mailto:${text}` } };
    else if (isMeant(text) && webAddress(text))
      yield { start, link: { text, href } };
  }
}

/**
 * Splits texts at their web and email addresses. All the texts given to one finder share its bounds,
 * and past those an address stays text.
 */
export function linkFinder(): (text: string) => Piece[] {
  let [links, searched] = [0, 0];

  return (text) => {
    const pieces: Piece[] = [];
    let done = 0;
    for (const { 0: word, index } of text.matchAll(WORD)) {
      if (links >= MOST_LINKS || searched >= MOST_SEARCHED) break;
      if (word.length > LONGEST_WORD || !/\.[\p{L}\p{N}]/u.test(word)) continue;
      searched += word.length;
      for (const { start, link } of linksIn(word)) {
        if (links++ >= MOST_LINKS) break;
        pieces.push(text.slice(done, index + start), link);
        done = index + start + link.text.length;
      }
    }
    return [...pieces, text.slice(done)].filter(Boolean);
  };
}
