import type { Enrolment } from '../lib/features/studies/enrolment';
import { enrolments } from '../lib/features/studies/records';
import { SHIPPED } from '../lib/platform/content/content';
import { termsOf } from '../lib/platform/content/terms';
import { sortKeyOf } from '../lib/shared/time/sort-key';
import {
  SAMPLE,
  SAMPLE_MEMBERS,
  SAMPLE_STUDY,
} from '../lib/site/getting-started/sample-names';

const [, { uid, name }] = SAMPLE_MEMBERS;

/** A student who has been admitted and has paid a part. Stored directly, so that nobody is told. */
export async function addSampleStudy(): Promise<void> {
  const program = SHIPPED.programs.find(
    ({ id }) => id === SAMPLE_STUDY.program,
  );
  if (!program) return;
  const at = Date.now();
  const answers = {
    fullName: name,
    place: 'Sample town',
    background: 'This is a sample application.',
    purpose: 'To show a student’s record, and a row among the students.',
  };
  const message = 'This is a sample answer. Begin with the first lesson.';
  const study: Omit<Enrolment, 'id' | 'draft'> = {
    program: SAMPLE_STUDY.program,
    student: uid,
    history: [
      {
        type: 'applied',
        answers,
        terms: termsOf(program),
        id: SAMPLE,
        by: uid,
        at,
      },
      { type: 'admitted', message, id: SAMPLE, by: SAMPLE, at },
    ],
    ledger: program.tuition
      ? [
          {
            type: 'payment',
            cents: Math.ceil((program.tuition * 100) / 3),
            date: new Date(at).toISOString().slice(0, 10),
            note: 'A sample payment',
            after: 2,
            id: SAMPLE,
            by: SAMPLE,
            at,
          },
        ]
      : [],
  };
  await enrolments.merge(SAMPLE_STUDY.id, {
    ...study,
    sortKey: sortKeyOf(at, SAMPLE_STUDY.id),
  });
}
