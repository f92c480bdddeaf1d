import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';

/** The folder of each release that is held. */
export const RELEASES = readdirSync(__dirname)
  .filter((name) => name.startsWith('format-'))
  .map((name) => path.join(__dirname, name));

export const recorded = (release: string, name: string) =>
  JSON.parse(readFileSync(path.join(release, `${name}.json`), 'utf8'));

/** The release's answers, with the right result in place of each that was wrong. */
export function correctedAnswers(release: string) {
  const corrections = recorded(release, 'corrections');
  function correct({ request, answer }) {
    const text = corrections
      .filter(({ call }) => new RegExp(call).test(request.call))
      .reduce(
        (json, { was, is }) => json.replace(new RegExp(was, 'g'), is),
        JSON.stringify(answer),
      );
    return { request, answer: JSON.parse(text) };
  }
  const { reads, writes, ...rest } = recorded(release, 'answers');
  return { ...rest, reads: reads.map(correct), writes: writes.map(correct) };
}
