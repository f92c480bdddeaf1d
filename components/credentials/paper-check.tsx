import type { ReactNode } from 'react';
import { Fact, Facts } from '@/components/ui/facts';
import { Notice } from '@/components/ui/notice';
import { PageHeading } from '@/components/ui/page';
import { STANDINGS } from '@/lib/features/clergy/standing';
import { groupedCode } from '@/lib/features/credentials/code';
import type { Transcript } from '@/lib/features/credentials/paper';
import type { CheckedPaper } from '@/lib/features/credentials/papers';
import {
  describeAccepted,
  describeAward,
  describeIssuer,
  describeProgress,
  letterFacts,
} from '@/lib/features/credentials/wording';
import { formatDay } from '@/lib/shared/time/format';

/** The heading, and a warning unless the paper can be relied on as it stands. */
function verdictOf({
  says,
  revokedAt,
  standing,
  lapsed,
}: CheckedPaper): [title: string, warning?: string] {
  if (revokedAt !== null)
    return [`This ${says.kind} was revoked`, 'It should not be relied on.'];
  if (says.kind === 'transcript')
    return lapsed.length === 0
      ? ['This transcript is genuine']
      : [
          'This transcript is out of date',
          'It is genuine, but an award on it no longer stands. Ask for a new one.',
        ];
  return standing === 'good'
    ? ['This letter is genuine, and still holds']
    : [
        'This letter no longer holds',
        'It is genuine, but its holder’s standing has changed.',
      ];
}

function Studies({
  programs,
  awards,
  lapsed,
}: Transcript & { lapsed: string[] }): ReactNode {
  return (
    <>
      {programs.map((program, index) => (
        <section key={index} className="wrap-anywhere">
          <h2 className="text-2xl">{program.name}</h2>
          <p className="text-base text-muted">{describeProgress(program)}</p>
          <ul className="divide-y divide-line">
            {program.work.map(({ title, accepted, grade }, at) => (
              <li key={at} className="py-2">
                {title}
                <span className="block text-base text-muted">
                  {accepted && 'Accepted '}
                  {describeAccepted(accepted)}
                  {grade && ` · Grade: ${grade}`}
                </span>
              </li>
            ))}
          </ul>
        </section>
      ))}
      {awards.length > 0 && (
        <section className="wrap-anywhere">
          <h2 className="text-2xl">Awards</h2>
          <ul className="divide-y divide-line">
            {awards.map((each, at) => (
              <li key={at} className="py-2">
                {describeAward(each)}
                <span className="block text-base text-muted">
                  {formatDay(each.date)}
                </span>
                {lapsed.includes(each.code) && (
                  <strong className="text-danger">It no longer stands.</strong>
                )}
              </li>
            ))}
          </ul>
        </section>
      )}
    </>
  );
}

/** What a transcript or a letter said, for whoever was given it. */
export function PaperCheck({ paper }: { paper: CheckedPaper }): ReactNode {
  const { id, says, date, letterhead, standing, revokedAt } = paper;
  const [title, warning] = verdictOf(paper);
  // Revoking one is also how its holder's details are taken back.
  const shown = revokedAt === null;
  const facts = {
    ...(shown &&
      says.kind === 'letter' && {
        'Standing today': standing
          ? STANDINGS[standing]
          : 'No longer in the register',
        ...letterFacts(says),
      }),
    'Date of issue': formatDay(date),
    Code: groupedCode(id),
  };
  return (
    <>
      <PageHeading title={title} />
      <div className="flex flex-col gap-8">
        <Notice tone={warning ? 'error' : 'success'}>
          {warning ??
            `It is from the ${letterhead.church}. Check that the details below match the paper.`}
        </Notice>
        <Facts>
          <Fact label="Holder">
            <bdi className="text-2xl">{says.holder}</bdi>
          </Fact>
          {Object.entries(facts).map(
            ([label, value]) =>
              value && (
                <Fact key={label} label={label}>
                  {value}
                </Fact>
              ),
          )}
        </Facts>
        <p>{describeIssuer(paper)}</p>
        {shown && says.kind === 'transcript' && (
          <>
            <Studies {...says} lapsed={paper.lapsed} />
            <p className="statement">{letterhead.degreeStatement}</p>
          </>
        )}
      </div>
    </>
  );
}
