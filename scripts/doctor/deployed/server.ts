import { setTimeout as pause } from 'node:timers/promises';
import { sharp } from '../../../lib/features/pictures/sharp';
import { QUEUES } from '../../../lib/platform/jobs/queues';
import { CUT_SHORT, isDue } from '../../../lib/platform/jobs/runner';
import { emit } from '../../../lib/platform/records/sequel';
import { trialLetter } from '../../../lib/site/trial/jobs';
import type { Finding } from '../finding';

const EVENT = 'doctor-trial';
/** The sweep comes each minute, and may have a minute's work before this. */
const SWEEP_PATIENCE_MS = 150_000;

async function ask(url: string, init: RequestInit = {}): Promise<Response> {
  const asked = `${init.method ?? 'GET'} ${url}`;
  const response = await fetch(url, {
    ...init,
    // The token would be dropped on the way, and the scheduler's secret likewise.
    redirect: 'manual',
    signal: AbortSignal.timeout(60_000),
  }).catch(() => {
    throw new Error(`${asked} had no answer. Is that the site's SITE_URL?`);
  });
  if (response.ok) return response;
  const said = response.headers.get('location') ?? (await response.text());
  throw new Error(
    `${asked} answered ${response.status}: ${said.slice(0, 300)}`,
  );
}

export async function tryHealth(siteUrl: string): Promise<Finding[]> {
  await ask(`${siteUrl}/api/health`);
  return [['ok', `${siteUrl} answers, and reaches its four services.`]];
}

export async function tryUpload(
  siteUrl: string,
  token: string,
): Promise<Finding[]> {
  const photo = await sharp({
    create: { width: 4000, height: 3000, channels: 3, background: 'grey' },
  })
    .jpeg()
    .toBuffer();
  const stored = await ask(`${siteUrl}/api/pictures/message/trial`, {
    method: 'PUT',
    headers: { authorization: `Bearer ${token}` },
    body: new Uint8Array(photo),
  });
  const { url, width } = await stored.json();
  const served = await (await ask(siteUrl + url)).arrayBuffer();
  if ((await sharp(Buffer.from(served)).metadata()).width !== width)
    throw new Error(`${url} is not the picture that was uploaded.`);
  return [['ok', 'The site takes a 12-megapixel picture, and serves it.']];
}

export const removeTrialEvent = (): Promise<void> =>
  QUEUES.firestore.delete(EVENT);

/** Leaves an email for the site's own sweep to send, so that its scheduler and its mail settings are what is tried. */
export async function trySweep(
  to: string,
  patienceMs = SWEEP_PATIENCE_MS,
): Promise<Finding[]> {
  await emit(trialLetter.after(to, { id: EVENT, later: true }));
  const swept: Finding = ['ok', 'The sweep came, and took up the work.'];
  for (const end = Date.now() + patienceMs; Date.now() < end;) {
    const event = await QUEUES.firestore.read(EVENT);
    if (!event)
      return [swept, ['ok', `The site emailed ${to}. See that it arrives.`]];
    if (event.problem && event.problem !== CUT_SHORT)
      return [
        swept,
        ['fix', `The site could not email ${to}. ${event.problem}`],
      ];
    if (!event.problem && !isDue(event))
      return [
        swept,
        ['note', 'Email was not tried, since today’s MAIL_PER_DAY is used up.'],
      ];
    await pause(500);
  }
  return [
    [
      'fix',
      'No sweep came, so no backups are made, and email was not tried. See "Schedule the sweep" in docs/deployment.md.',
    ],
  ];
}
