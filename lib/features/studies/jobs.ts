import 'server-only';
import * as z from 'zod';
import type { Member } from '@/lib/platform/identity/schema';
import { defineNotice, type Wording } from '@/lib/platform/notices/kind';
import { routes } from '@/lib/shared/routes';
import { summary } from '@/lib/shared/text/excerpt';
import { type Act, enrolmentId } from './enrolment';
import { enrolments } from './records';
import { termsIn, withTerms } from './terms';

/** An act, by its place in the history. An enrolment's id would name the student. */
const schema = z.object({ program: z.string(), index: z.int() });
type Place = z.output<typeof schema>;

async function readAct(
  { program, index }: Place,
  student: string,
): Promise<{ act: Act; later: Act[]; name: string } | null> {
  const [enrolment] = await withTerms(
    await enrolments.readMany([enrolmentId(program, student)]),
  );
  const [act, ...later] = enrolment?.history.slice(index) ?? [];
  return enrolment && act
    ? { act, later, name: termsIn(enrolment).name }
    : null;
}

async function toFaculty(
  place: Place,
  student: Member | null,
  did: string,
): Promise<Wording | null> {
  const found = student && (await readAct(place, student.uid));
  if (!found) return null;
  return {
    title: `${student.displayName} ${did} for ${found.name}`,
    href: routes.enrolment(enrolmentId(place.program, student.uid)),
    seen: found.later.some(
      ({ type }) => !['tuition', 'regraded'].includes(type),
    ),
  };
}

const subject = ({ program }: Place, student: string | null): string =>
  enrolmentId(program, student ?? '');

export const applicationNotice = defineNotice({
  name: 'application',
  label: 'Someone applies to the seminary',
  role: 'faculty',
  usual: 'push',
  schema,
  subject,
  word: (place, _reader, student) => toFaculty(place, student, 'applied'),
});

export const workNotice = defineNotice({
  name: 'coursework',
  label: 'A student hands in work',
  role: 'faculty',
  usual: 'push',
  schema,
  subject,
  word: (place, _reader, student) =>
    toFaculty(place, student, 'handed in work'),
});

function decided(act: Act, name: string): string | undefined {
  if (act.type === 'tuition')
    return `Your tuition for ${name} is marked as ${act.tuition}`;
  const titles: Partial<Record<Act['type'], string>> = {
    admitted: `You are admitted to ${name}`,
    declined: `The faculty have answered your application for ${name}`,
    accepted: `Your work for ${name} is accepted`,
    returned: `The faculty ask you to revise your work for ${name}`,
    regraded: `A grade of yours for ${name} is corrected`,
    issued: `Your certificate for ${name} is ready`,
  };
  return titles[act.type];
}

export const decisionNotice = defineNotice({
  name: 'decision',
  label: 'The faculty answer my application or work',
  usual: 'push',
  schema,
  async word(place, { uid }) {
    const found = await readAct(place, uid);
    const title = found && decided(found.act, found.name);
    if (!title) return null;
    return {
      title,
      detail: 'message' in found.act ? summary(found.act.message) : '',
      href: routes.studies,
      seen: found.later.some(({ by }) => by === uid),
    };
  },
});
