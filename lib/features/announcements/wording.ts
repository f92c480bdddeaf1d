import type { Progress } from '@/lib/platform/mailings/schema';
import { counted } from '@/lib/shared/text/counted';
import type { Audience, Reach } from './schema';

export const AUDIENCE_NAMES: Record<Audience, string> = {
  members: 'Members only',
  everyone: 'Everyone',
};

const figure = (count: number): string => count.toLocaleString('en-US');

const people = (count: number): string => counted(count, 'person', 'people');

export function reachWords(reach: Reach, to: Audience): string {
  return reach.canSendMail
    ? `It will be emailed to ${people(reach[to])}.`
    : 'No mail server is set up, so it will be emailed to nobody, now or later.';
}

const DELAYS = {
  cap: 'The day’s limit on emails has been reached. The rest will go when it allows.',
  deferred: 'The rest cannot take email just now, and will be tried again.',
  server:
    'The mail server is not taking the rest. They are kept, and administrators are told if it goes on.',
};

function standing({ state, stopped, total, sent, delay }: Progress): string {
  const part = `${figure(sent)} of ${people(total)}`;
  if (stopped)
    return sent
      ? `Stopped after ${part} were emailed.`
      : 'Stopped before anyone was emailed.';
  if (state === 'listing') return 'Finding who is to get it.';
  if (state === 'done') return `Emailed to ${people(sent)}.`;
  if (state === 'off')
    return `${sent ? `Emailed to only ${part}` : 'Not emailed'}, since no mail server was set up.`;
  return `Emailed to ${part} so far. ${delay ? DELAYS[delay] : ''}`.trim();
}

export function progressWords(progress: Progress): string {
  const { spared, refused } = progress;
  return [
    standing(progress),
    spared && `${people(spared)} had read it or left by then.`,
    refused && `${people(refused)} could not be reached.`,
  ]
    .filter(Boolean)
    .join(' ');
}
