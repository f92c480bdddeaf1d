import { setTimeout as pause } from 'node:timers/promises';
import { callJobs } from '../scheduler';
import {
  BENCH_EMAIL,
  type BenchSite,
  JOBS_SECRET,
  SEMINARY_PAGE,
} from './site';
import { median, type Table, verdict } from './table';
import { requestsASecond } from './throughput';

const RECIPIENTS = 5_000;
const ENQUIRY_TARGET_S = 5;
const LIST_TARGET_S = 300;
const PAGES = { 'Seminary page': SEMINARY_PAGE, Feed: '/blogs' };
const CONTENT = 'This is a *sample* announcement, of about a page. '
  .repeat(8)
  .concat('\n\n')
  .repeat(6);

async function makeAdministrator({ ask }: BenchSite): Promise<void> {
  // These read the backend's addresses as they load.
  const { uidOfEmail } = await import('../../lib/firebase/accounts');
  const { updateNodes } = await import('../../lib/firebase/nodes');
  await updateNodes({
    [`members/${await uidOfEmail(BENCH_EMAIL)}/role`]: 'admin',
  });
  // So that whatever reaches this address is an enquiry.
  const channels = { announcement: 'none', enquiry: 'email' };
  await ask('PATCH', '/api/notices/choices', JSON.stringify({ channels }));
}

/** Adds followers to the members. Gives how many that makes. */
async function fillList({ ask }: BenchSite, wanted: number): Promise<number> {
  const reach = async (): Promise<number> =>
    (await (await ask('GET', '/api/admin/audience')).json()).everyone;
  const addresses = Array.from(
    { length: Math.max(1, wanted - (await reach())) },
    (_, number) => `follower-${number}@example.net`,
  );
  await ask('POST', '/api/admin/followers?consent=yes', addresses.join('\n'));
  return reach();
}

/** Infinity if it has not come in twice the time allowed. */
async function enquirySeconds(
  { ask, mail }: BenchSite,
  message: string,
): Promise<number> {
  mail.arrivals.delete(BENCH_EMAIL);
  const began = performance.now();
  const visitor = { name: 'Sample Visitor', email: 'visitor@example.com' };
  await ask('POST', '/api/contact', JSON.stringify({ ...visitor, message }));
  while (
    !mail.arrivals.has(BENCH_EMAIL) &&
    performance.now() - began < 2000 * ENQUIRY_TARGET_S
  )
    await pause(20);
  const [arrived = Infinity] = mail.arrivals.get(BENCH_EMAIL) ?? [];
  return (arrived - began) / 1000;
}

/** The pages are under full load for as long as the list takes, and only a scheduler's calls carry it on. */
export async function mailTable(
  site: BenchSite,
  recipients = RECIPIENTS,
): Promise<Table> {
  await makeAdministrator(site);
  const total = await fillList(site, recipients);
  const pages = Object.entries(PAGES).map(([name, path]) => ({
    name,
    url: site.url + path,
    idle: [] as number[],
    busy: [] as number[],
  }));
  for (let round = 0; round < 3; round++)
    for (const { url, idle } of pages) idle.push(await requestsASecond(url));
  const alone = await enquirySeconds(site, 'A sample enquiry.');

  const listed = (): number[][] =>
    [...site.mail.arrivals].flatMap(([address, times]) =>
      address === BENCH_EMAIL ? [] : [times],
    );
  site.mail.arrivals.clear();
  const scheduler = new AbortController();
  const calling = callJobs(
    Number(new URL(site.url).port),
    JOBS_SECRET,
    scheduler.signal,
  );
  let meanwhile: Promise<number> | undefined;
  // Just after a call, which is the worst moment.
  await pause(2_000);
  const began = performance.now();
  try {
    const announcement = { title: 'Sample', content: CONTENT, to: 'everyone' };
    await site.ask(
      'PUT',
      '/api/admin/announcements/sample',
      JSON.stringify(announcement),
    );
    for (
      let turn = 0;
      listed().length < total &&
      performance.now() - began < 2000 * LIST_TARGET_S;
      turn++
    ) {
      const page = pages[turn % pages.length];
      const before = listed().length;
      const rate = await requestsASecond(page?.url ?? site.url);
      // A run in the pause between two sweeps would flatter the figure.
      if (listed().length === before) continue;
      page?.busy.push(rate);
      meanwhile ??= enquirySeconds(site, 'Another sample enquiry.');
    }
  } finally {
    scheduler.abort();
    await calling;
  }

  const reached = listed();
  const seconds = (Math.max(...reached.flat()) - began) / 1000;
  const doubled = reached.flat().length - reached.length;
  const enquiry = (name: string, took = NaN): string[] => [
    name,
    `${took.toFixed(2)} s`,
    `${ENQUIRY_TARGET_S} s: ${verdict(took <= ENQUIRY_TARGET_S)}`,
  ];
  return {
    title: 'Email, to an SMTP server on loopback, with a sweep each minute',
    rows: [
      ['What', 'Measured', 'Target'],
      enquiry('An enquiry', alone),
      enquiry('An enquiry while a list goes out', await meanwhile),
      [
        `${total.toLocaleString('en-US')} recipients`,
        `${seconds.toFixed(0)} s, ${total - reached.length} missed, ${doubled} doubled`,
        `${LIST_TARGET_S} s: ${verdict(seconds < LIST_TARGET_S && reached.length === total && doubled === 0)}`,
      ],
      ...pages.map(({ name, idle, busy }) => {
        const [before, during] = [median(idle), median(busy)];
        return [
          `${name}, meanwhile`,
          `${during.toFixed(0)} of ${before.toFixed(0)} requests/s`,
          `half: ${verdict(during >= before / 2)}`,
        ];
      }),
    ],
  };
}
