import { formatDay } from '@/lib/shared/time/format';
import type { Letter, Paper, Transcript } from './paper';

// A paper and the page that verifies it take their words from here, so that they agree.

export const PAPER_NAMES: Record<Paper['says']['kind'], string> = {
  transcript: 'Transcript',
  letter: 'Letter of good standing',
};

export const SELF_ISSUED = 'Self-issued: its holder recorded this credential.';

export function describeIssuer({ issuer, says }: Paper): string {
  const [staff, records] =
    says.kind === 'transcript'
      ? ['the faculty', 'the seminary’s records']
      : ['an administrator', 'the register of clergy'];
  return {
    church: `Issued by ${staff}, from ${records}.`,
    holder: `Self-issued: its holder drew it from ${records}, which others keep.`,
    keeper: `Self-issued: its holder drew it from ${records}, and is an administrator of this site.`,
  }[issuer];
}

type Program = Transcript['programs'][number];

export function describeProgress({ admitted, status, ended }: Program): string {
  const now = {
    studying: 'In progress',
    withdrawn: 'Withdrew',
    completed: 'Work completed',
  }[status];
  return `Admitted ${formatDay(admitted)} · ${now}${ended ? ` ${formatDay(ended)}` : ''}`;
}

export const describeAccepted = (accepted: string | null): string =>
  accepted ? formatDay(accepted) : 'Not completed';

export const describeAward = ({
  award,
  selfIssued,
}: Transcript['awards'][number]): string =>
  selfIssued ? `${award} (self-issued)` : award;

export const letterFacts = (letter: Letter): Record<string, string> => ({
  Order: letter.order,
  Parish: letter.parish,
  [letter.received]: letter.receivedOn ? formatDay(letter.receivedOn) : '',
});
