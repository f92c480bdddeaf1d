import { find } from 'linkifyjs';
import { webAddress } from './web-address';

// A link is sixty times the size of the shortest address, and the search of one word grows with its square.
const MOST_LINKS = 300;
const MOST_SEARCHED = 40_000;
const LONGEST_WORD = 4_000;

/** A word ends at these too. Browsers would encode them, but people type them straight after an address. */
const WORD = /[^\s“”„«»‹›—―…<>"\u3001-\u3011，！？；：（）،؛؟]+/g;
const CLOSING = /[‘’–*.,;:!?]+$/;

/** Endings that prose with a missed space, such as "God bless.Love you", does not have. */
const PLAINLY_A_DOMAIN =
  /^[^/]+\.(com|org|net|edu|gov|info|church|io|co|eu|uk|ca|au|nz|ie|de|fr|gr|nl|COM|ORG)$|^[^/]+\.([a-z]+|[A-Z]+)[:/?]./;

const isMeant = (address: string): boolean =>
  /^(https?:\/\/|www\.)/i.test(address) ||
  PLAINLY_A_DOMAIN.test(address.replace(/\/$/, ''));

export type Piece = string | { text: string; href: string };

/**
 * Splits texts at their web and email addresses. All the texts given to one finder share its bounds,
 * and past those an address stays text.
 */
export function linkFinder(): (text: string) => Piece[] {
  let [links, searched] = [0, 0];

  function addressesIn(word: string): ReturnType<typeof find> {
    if (word.length > LONGEST_WORD || !/\.[\p{L}\p{N}]/u.test(word)) return [];
    searched += word.length;
    return find(word.replace(CLOSING, ''), { defaultProtocol: 'https' })
      .filter(
        ({ type, value }) =>
          type === 'email' || (isMeant(value) && webAddress(value)),
      )
      .slice(0, MOST_LINKS - links);
  }

  return (text) => {
    const pieces: Piece[] = [];
    let done = 0;
    for (const { 0: word, index } of text.matchAll(WORD)) {
      if (links >= MOST_LINKS || searched >= MOST_SEARCHED) break;
      for (const { start, end, value, href } of addressesIn(word)) {
        pieces.push(text.slice(done, index + start), { text: value, href });
        done = index + end;
        links++;
      }
    }
    return [...pieces, text.slice(done)].filter(Boolean);
  };
}
