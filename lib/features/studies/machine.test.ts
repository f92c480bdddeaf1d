import fc from 'fast-check';
import { SHIPPED } from '@/lib/platform/content/content';
import { forAll } from '@/testing/properties';
import { deedsOpenTo, isOutsideRange, progressOf } from './machine';

const { programs } = SHIPPED;

const courseOf = (steps: number, tuition: number | null = 300) => ({
  tuition,
  steps: Array.from({ length: steps }, (_, n) => ({ id: `step-${n + 1}` })),
});

/** The act that the server would add, dated by its place in the history. */
const actOf = (course, history, type, tuition = 'paid') => ({
  type,
  tuition,
  step: progressOf(course, history).step?.id,
  at: history.length + 1,
});

function after(course, deeds: string) {
  const history = [];
  for (const type of deeds.match(/\S+/g) ?? [])
    history.push(actOf(course, history, type));
  return progressOf(course, history);
}

test.each([
  ['', 'unsent', null, 'applied', ''],
  ['applied', 'applied', 'faculty', 'withdrew', 'admitted declined'],
  ['applied declined', 'declined', null, 'applied', ''],
  ['applied withdrew', 'withdrawn', null, 'applied', ''],
  ['applied admitted', 'writing', 'student', 'withdrew handed-in', 'tuition'],
  ['applied admitted withdrew', 'withdrawn', null, 'applied', 'tuition'],
  [
    'applied admitted handed-in',
    'reading',
    'faculty',
    'withdrew handed-in',
    'accepted returned tuition',
  ],
  [
    'applied admitted handed-in returned',
    'revising',
    'student',
    'withdrew handed-in',
    'tuition',
  ],
  [
    'applied admitted handed-in accepted',
    'finished',
    'faculty',
    'withdrew',
    'tuition regraded issued',
  ],
  [
    'applied admitted handed-in accepted issued',
    'awarded',
    null,
    '',
    'tuition regraded',
  ],
])('after "%s" the stage is %s', (deeds, stage, turn, student, faculty) => {
  const progress = after(courseOf(1), deeds);
  expect(progress).toMatchObject({ stage, turn });
  expect(deedsOpenTo('student', progress).join(' ')).toBe(student);
  expect(deedsOpenTo('faculty', progress).join(' ')).toBe(faculty);
});

test('a corrected file or a tuition mark keeps the place in the queue, and a revision joins its end', () => {
  const since = (deeds) =>
    after(courseOf(1), `applied admitted handed-in ${deeds}`).since;
  expect(since('handed-in tuition')).toBe(3);
  expect(since('returned handed-in')).toBe(5);
});

test('accepted work and paid tuition still count after a withdrawal', () => {
  const deeds =
    'applied admitted tuition handed-in accepted withdrew applied admitted';
  expect(after(courseOf(1), deeds)).toMatchObject({
    stage: 'finished',
    tuition: 'paid',
  });
  expect(after(courseOf(2), deeds)).toMatchObject({
    stage: 'writing',
    step: { id: 'step-2' },
  });
});

test.each(programs)(
  '$name can be finished, and owes tuition only if it has a fee',
  (program) => {
    const work = 'handed-in accepted '.repeat(program.steps.length);
    expect(after(program, `applied admitted ${work}`)).toMatchObject({
      stage: 'finished',
      tuition: program.tuition === null ? null : 'due',
    });
  },
);

test('whatever is done, work is accepted in order and one certificate follows the last piece', () => {
  const FORWARD = ['applied', 'admitted', 'accepted', 'issued', 'handed-in'];
  const stagesMet = new Set();
  const walks = fc.record({
    steps: fc.integer({ min: 1, max: 4 }),
    fee: fc.constantFrom(null, 300),
    choices: fc.array(fc.nat(1000), {
      minLength: 5,
      maxLength: 60,
      size: 'max',
    }),
  });

  forAll(walks, ({ steps, fee, choices }) => {
    const course = courseOf(steps, fee);
    const history = [];
    const done = (type) => history.filter((act) => act.type === type);
    const open = () =>
      ['student', 'faculty'].flatMap((side) =>
        deedsOpenTo(side, progressOf(course, history)),
      );

    for (const choice of choices) {
      const deeds = open();
      if (deeds.length === 0) break;
      const type = deeds[choice % deeds.length];
      const before = progressOf(course, history);
      const last = history.findLast(
        (act) => !['tuition', 'regraded'].includes(act.type),
      );
      history.push(
        actOf(course, history, type, ['due', 'paid', 'waived'][choice % 3]),
      );
      const now = progressOf(course, history);
      stagesMet.add(now.stage);

      if (['accepted', 'returned'].includes(type))
        expect(last).toMatchObject({ type: 'handed-in', step: before.step.id });
      if (['admitted', 'declined'].includes(type))
        expect(last.type).toBe('applied');
      if (type === 'issued') expect(done('accepted')).toHaveLength(steps);
      if (type === 'tuition')
        expect(now).toEqual({ ...before, tuition: history.at(-1).tuition });
      expect(now.tuition === null).toBe(
        fee === null || done('admitted').length === 0,
      );
      if (now.turn)
        expect(
          deedsOpenTo(now.turn, now).filter((deed) => FORWARD.includes(deed)),
        ).not.toEqual([]);
    }

    // No walk ends in a corner: the certificate can always be reached.
    for (let tries = 0; tries < 12; tries++) {
      const type = FORWARD.find((deed) => open().includes(deed));
      if (type) history.push(actOf(course, history, type));
    }
    expect(done('issued')).toHaveLength(1);
    expect(done('accepted').map(({ step }) => step)).toEqual(
      course.steps.map(({ id }) => id),
    );
    expect(progressOf(course, history)).toMatchObject({
      stage: 'awarded',
      turn: null,
    });
  });
  expect(stagesMet.size).toBe(8);
});

test('only a known length outside a stated range is flagged', () => {
  const step = { pages: { min: 6, max: 9 } };
  expect(
    [5, 6, 9, 10, null].map((pages) => isOutsideRange(pages, step)),
  ).toEqual([true, false, false, true, false]);
  expect(isOutsideRange(400, {})).toBe(false);
});
