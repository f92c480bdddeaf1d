import { arrange, type Entry, keyOf } from '@/lib/features/lessons/outline';
import type { Progress } from '@/lib/features/studies/machine';
import type { Plan } from '@/lib/features/studies/plan';
import type { Terms } from '@/lib/platform/content/terms';
import { addDays, clockIn } from './days';
import { CLASS_LIMITS } from './limits';

// Where one student stands with each lesson and piece of work, as pure functions.

export type State = 'done' | 'waiting' | 'overdue' | 'due' | 'later';

export interface Task extends Pick<Entry, 'kind' | 'id' | 'title'> {
  key: string;
  state: State;
  /** The last day for it, if the student's class sets one. */
  due: string | null;
  extended: boolean;
}

export interface Standing {
  entries: Entry[];
  steps: Terms['steps'];
  progress: Progress;
  plan: Pick<Plan, 'done' | 'extensions'>;
  /** Of their class. Null for one who studies alone. */
  start: string | null;
  zone: string;
  /** When they last handed in work. */
  handedAt?: number;
}

export function tasksOf(
  { entries, steps, progress, plan, start, zone, handedAt }: Standing,
  now: number,
): Task[] {
  const { stage, step, accepted, since } = progress;
  const today = clockIn(zone, now).day;
  const near = addDays(today, CLASS_LIMITS.dueWithinDays);

  function stateOf({ kind, id }: Entry, due: string | null): State {
    if ((kind === 'lesson' ? plan.done : accepted).includes(id)) return 'done';
    // Nothing more can be handed in until the faculty have answered.
    if (kind === 'work' && stage === 'reading')
      return id === step?.id ? 'waiting' : 'later';
    if (due && due < today) return 'overdue';
    const returned = kind === 'work' && stage === 'revising' && id === step?.id;
    return returned || (due && due <= near) ? 'due' : 'later';
  }

  function dueOf(entry: Entry): Pick<Task, 'due' | 'extended'> {
    if (!start || !step) return { due: null, extended: false };
    const usual = entry.dueDays === null ? null : addDays(start, entry.dueDays);
    const given = plan.extensions.find(
      ({ item }) => item === keyOf(entry),
    )?.day;
    // The class may have been put back since.
    const extended = given !== undefined && given > (usual ?? '');
    const due = extended ? given : usual;
    return { due, extended };
  }

  /** Nobody is late for work that came back after its date, or whose date passed while we read the piece before. */
  function hasLapsed({ kind, id }: Entry, due: string | null): boolean {
    if (!due || kind !== 'work' || stage === 'reading') return false;
    if (due > clockIn(zone, since).day) return false;
    if (stage === 'revising' && id === step?.id) return true;
    return handedAt !== undefined && clockIn(zone, handedAt).day <= due;
  }

  return arrange(entries, steps)
    .filter(({ draft }) => !draft)
    .map((entry) => {
      const { kind, id, title } = entry;
      const task = { key: keyOf(entry), kind, id, title };
      const date = dueOf(entry);
      if (!hasLapsed(entry, date.due))
        return { ...task, ...date, state: stateOf(entry, date.due) };
      const state = id === step?.id ? 'due' : stateOf(entry, null);
      return { ...task, due: null, extended: false, state };
    });
}

/** A revision, or else the first thing in order that the student can do now. */
export function nextOf(tasks: Task[], { stage, step }: Progress): Task | null {
  if (!step) return null;
  const work = tasks.find(({ kind, id }) => kind === 'work' && id === step.id);
  if (stage === 'revising') return work ?? null;
  return (
    tasks.find((task) =>
      task.kind === 'lesson'
        ? task.state !== 'done'
        : task === work && stage === 'writing',
    ) ?? null
  );
}

/** From the morning of the day for reminding, to the end of the day itself. */
export function isTimeToRemind(
  due: string,
  zone: string,
  now: number,
): boolean {
  const { day, hour } = clockIn(zone, now);
  const first = addDays(due, -CLASS_LIMITS.remindDaysBefore);
  return first <= day && day <= due && hour >= CLASS_LIMITS.remindFromHour;
}
