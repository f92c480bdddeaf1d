import { readFileSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { rareWord, sampleWords } from './sample-prose';
import { type BenchSite, hosting } from './site';
import { median, percentile, type Table, verdict } from './table';

const ROUNDS = 25;
const NEW_SERVERS = 3;
const TARGET_MS = 150;
const FIRST_TARGET_MS = 2_000;
/** A search reads again whatever was written this recently, and the site has only just been loaded. */
const SETTLING_MS = 10_000;

/** One of each way of asking. */
function queriesOf(round: number): string[] {
  const words = sampleWords(round * 131, 12);
  const long = words.filter((word) => word.length > 4);
  const rare = rareWord(round * 97);
  return [
    long[0] ?? 'gnosis',
    long.slice(0, 2).join(' '),
    words.slice(0, 6).join(' '),
    `"${words.slice(4, 7).join(' ')}"`,
    (long[1] ?? 'gnosis').slice(0, 3),
    rare,
    `${rare.slice(0, 2)}x${rare.slice(3)}`,
    `zq${rare}zq`,
  ];
}

export async function searchTable(site: BenchSite): Promise<Table> {
  const probed = async (suffix: string): Promise<number> => {
    await pause(500);
    return Number(readFileSync(site.memoryFile + suffix, 'utf8'));
  };
  let peak = 0;

  /** The time of each, and the web server's processor time for an average one. */
  async function timed(
    queries: string[],
    member: boolean,
  ): Promise<{ times: number[]; processor: number }> {
    const before = await probed('-processor');
    const times = [];
    let results = 0;
    for (const q of queries) {
      const route = `/api/search?${new URLSearchParams({ q })}`;
      const began = performance.now();
      const response = await (member
        ? site.ask('GET', route)
        : fetch(site.url + route));
      results += (await response.json()).items.length;
      times.push(performance.now() - began);
    }
    if (results === 0) throw new Error('The searches found nothing.');
    const processor = ((await probed('-processor')) - before) / times.length;
    peak = Math.max(peak, await probed(''));
    return { times, processor };
  }

  const rows: Table['rows'] = [
    ['Search', 'Times', 'Median ms', '95% ms', 'Processor ms', 'Target'],
  ];
  function note(
    name: string,
    runs: Awaited<ReturnType<typeof timed>>[],
    target?: number,
  ): void {
    const times = runs.flatMap((run) => run.times);
    const slow = percentile(times, 0.95);
    rows.push([
      name,
      times.length,
      ...[median(times), slow, median(runs.map((run) => run.processor))].map(
        Math.round,
      ),
      target ? `${target}: ${verdict(slow <= target)}` : '',
    ]);
  }

  await pause(SETTLING_MS);
  note('The first, which makes the index if no sweep has', [
    await timed(['gnosis'], true),
  ]);
  const firsts = [];
  for (let run = 0; run < NEW_SERVERS; run++) {
    await site.restart();
    firsts.push(await timed(['gnosis'], true));
  }
  note('A new server’s first, by a member', firsts, FIRST_TARGET_MS);
  const queries = Array.from({ length: ROUNDS }, (_, at) =>
    queriesOf(at),
  ).flat();
  note('By a member', [await timed(queries, true)], TARGET_MS);
  note('By a visitor', [await timed(queries, false)], TARGET_MS);

  const { memoryMiB } = hosting();
  const used = Math.round(peak / 1024);
  return {
    title: `Search. The web server held at most ${used} MiB of ${memoryMiB}: ${verdict(used <= memoryMiB)}`,
    rows,
  };
}
