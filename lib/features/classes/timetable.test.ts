import { progressOf } from '@/lib/features/studies/machine';
import { clockIn } from './days';
import { isTimeToRemind, nextOf, tasksOf } from './timetable';

const steps = ['essay', 'thesis'].map((id) => ({
  id,
  title: id,
  description: '',
}));
const entry = (kind, id, dueDays, draft = false) => ({
  kind,
  id,
  title: id,
  dueDays,
  draft,
});
const entries = [
  entry('lesson', 'one', 7),
  entry('lesson', 'hidden', 7, true),
  entry('work', 'essay', 14),
  entry('lesson', 'two', 21),
  entry('work', 'thesis', 28),
];

function standing(now: string, acts = [], more = {}) {
  const history = [{ type: 'applied' }, { type: 'admitted' }, ...acts].map(
    (act) => ({ at: 0, ...act }),
  );
  const progress = progressOf({ steps, tuition: null }, history);
  const plan = { done: [], extensions: [] };
  const tasks = tasksOf(
    {
      entries,
      steps,
      progress,
      plan,
      start: '2030-03-01',
      zone: 'UTC',
      ...more,
    },
    Date.parse(now),
  );
  return {
    tasks,
    states: tasks.map(({ state }) => state),
    next: nextOf(tasks, progress)?.id,
  };
}

const done = (...ids: string[]) => ({ plan: { done: ids, extensions: [] } });
const handedIn = { type: 'handed-in', step: 'essay' };

test('a day ends at the student’s own midnight, even on the night that the clocks change', () => {
  const stateAt = (now: string, zone: string) =>
    standing(now, [], { zone, start: '2030-03-03' }).states[0];
  expect(stateAt('2030-03-11T06:59Z', 'America/Los_Angeles')).toBe('due');
  expect(stateAt('2030-03-11T07:00Z', 'America/Los_Angeles')).toBe('overdue');
  expect(stateAt('2030-03-10T09:59Z', 'Pacific/Kiritimati')).toBe('due');
  expect(stateAt('2030-03-10T10:00Z', 'Pacific/Kiritimati')).toBe('overdue');
  expect(clockIn('Asia/Kolkata', Date.parse('2030-03-10T18:30Z'))).toEqual({
    day: '2030-03-11',
    hour: 0,
  });
});

test('one who studies alone has no dates, and one next thing until all is done', () => {
  const alone = (acts, ...ids) =>
    standing('2040-01-01', acts, { start: null, ...done(...ids) });
  expect(alone([])).toMatchObject({
    states: ['later', 'later', 'later', 'later'],
    next: 'one',
  });
  expect(alone([], 'one').next).toBe('essay');
  expect(alone([handedIn], 'one').next).toBe('two');
  expect(alone([handedIn], 'one', 'two').next).toBeUndefined();
  expect(alone([handedIn, { type: 'returned' }]).next).toBe('essay');
});

test('nobody is late for what they cannot hand in, or for work that came back after its date', () => {
  expect(standing('2030-05-01', [handedIn], done('one', 'two')).states).toEqual(
    ['done', 'waiting', 'done', 'later'],
  );
  const returned = (on: string) =>
    standing('2030-05-01', [handedIn, { type: 'returned', at: Date.parse(on) }])
      .tasks[1];
  expect(returned('2030-03-20')).toMatchObject({ state: 'due', due: null });
  expect(returned('2030-03-05')).toMatchObject({
    state: 'overdue',
    due: '2030-03-15',
  });
});

test.each([
  ['2030-03-14', '2030-04-10', 'due', null],
  ['2030-03-14', '2030-03-20', 'overdue', '2030-03-29'],
  ['2030-04-02', '2030-04-10', 'overdue', '2030-03-29'],
])(
  'with the essay handed in on %s and accepted on %s, the thesis is %s',
  (handed, accepted, state, due) => {
    const acts = [
      handedIn,
      { type: 'accepted', step: 'essay', at: Date.parse(accepted) },
    ];
    const { tasks } = standing('2030-04-10', acts, {
      handedAt: Date.parse(handed),
    });
    expect(tasks[3]).toMatchObject({ state, due });
  },
);

test('an extension never makes a date earlier than the class’s own', () => {
  const plan = {
    done: [],
    extensions: [{ item: 'lesson-one', day: '2030-03-20' }],
  };
  const first = (start: string) =>
    standing('2030-03-10', [], { plan, start }).tasks[0];
  expect(first('2030-03-01')).toMatchObject({
    due: '2030-03-20',
    extended: true,
    state: 'later',
  });
  expect(first('2030-04-01')).toMatchObject({
    due: '2030-04-08',
    extended: false,
  });
});

test('a student who applied under other terms has their own work, in their own order', () => {
  const own = [steps[1], { id: 'sermon', title: 'sermon', description: '' }];
  expect(
    standing('2030-01-01', [], { steps: own }).tasks.map(({ id, due }) => [
      id,
      due,
    ]),
  ).toEqual([
    ['one', '2030-03-08'],
    ['two', '2030-03-22'],
    ['thesis', '2030-03-29'],
    ['sermon', null],
  ]);
});

test.each([
  ['2030-03-05T23:59Z', false],
  ['2030-03-06T00:00Z', true],
  ['2030-03-06T18:00Z', false],
  ['2030-03-08T14:59Z', true],
  ['2030-03-09T01:00Z', false],
])('a reminder for March 8 in Tokyo may go at %s: %s', (now, expected) => {
  expect(isTimeToRemind('2030-03-08', 'Asia/Tokyo', Date.parse(now))).toBe(
    expected,
  );
});
