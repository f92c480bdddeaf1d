// A message's text holds "@Name" as it was typed. Beside it lies `{uid} {Name}`, which says who was meant.

export interface Mention {
  uid: string;
  name: string;
}

export interface Offer extends Mention {
  photo: string | null;
}

export const storedMention = ({ uid, name }: Mention): string =>
  `${uid} ${name}`;

export function readMention(stored: string): Mention {
  const [uid = ''] = stored.split(' ', 1);
  return { uid, name: stored.slice(uid.length + 1) };
}

/** "@Ann" is not in "@Anna". Scripts without letter case join particles to a name, so there it may run on. */
const RUNS_ON = /^[\p{Cased}\p{M}]/u;

/** The text in pieces. The longest name wins, and namesakes are taken in the order in which they were chosen. */
export function splitMentions(
  text: string,
  stored: string[],
): (string | Mention)[] {
  const mentions = stored
    .map(readMention)
    .filter(({ uid, name }) => name && /^[\w-]{1,128}$/.test(uid))
    .sort((a, b) => b.name.length - a.name.length);
  const pieces: (string | Mention)[] = [];
  let done = 0;
  for (const { index } of text.matchAll(/@/g)) {
    if (index < done) continue;
    const rest = text.slice(index + 1);
    const fitting = mentions.filter(
      ({ name }) =>
        rest.startsWith(name) && !RUNS_ON.test(rest.slice(name.length)),
    );
    const [longest] = fitting;
    if (!longest) continue;
    const unused = fitting.find(
      (each) => each.name === longest.name && !pieces.includes(each),
    );
    pieces.push(text.slice(done, index), unused ?? longest);
    done = index + 1 + longest.name.length;
  }
  return [...pieces, text.slice(done)].filter((piece) => piece !== '');
}

/** Those whom the text still names, each once. */
export const mentionsIn = (text: string, stored: string[]): Mention[] =>
  [...new Set(splitMentions(text, stored))].filter(
    (piece) => typeof piece !== 'string',
  );

/** Up to three words after an @ that is not inside an email address. */
const BEGUN = /(?<![\w.+/-])[@＠]((?:[^\s@＠]+ ){0,2}[^\s@＠]*)$/u;

/** What has been typed of a name, if the text before the caret ends in one. */
export function nameBegun(before: string): string | undefined {
  return BEGUN.exec(before)?.[1];
}
