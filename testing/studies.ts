import { randomUUID } from 'node:crypto';
import { GET as file } from '@/app/api/enrolments/[id]/files/[act]/route';
import {
  POST as decision,
  GET as record,
} from '@/app/api/enrolments/[id]/route';
import { GET as list } from '@/app/api/enrolments/route';
import {
  POST as application,
  PUT as draft,
} from '@/app/api/studies/[program]/route';
import { POST as withdrawal } from '@/app/api/studies/[program]/withdrawal/route';
import { PUT as work } from '@/app/api/studies/[program]/work/[id]/route';
import { GET as studies } from '@/app/api/studies/route';
import { docx } from './documents';
import { newMember, type Person } from './people';
import { call } from './requests';
import { storedDocument } from './stored';

export type Student = Person & { program: string; record: string };

export const ANSWERS = {
  fullName: 'Sample Σοφία',
  place: 'Nag Hammadi',
  background: 'I have read\nthe Gospel of Thomas.',
  purpose: 'To <b>know</b>.',
};

export async function newStudent(
  program = 'foundations',
  standing = {},
): Promise<Student> {
  const person = await newMember(standing);
  return { ...person, program, record: `${program}_${person.uid}` };
}

export const saveDraft = (as: Student, json: object) =>
  call(draft, { as, params: { program: as.program }, json });

export const apply = (as: Student, changes = {}) =>
  call(application, {
    as,
    params: { program: as.program },
    json: { id: randomUUID(), ...ANSWERS, understood: true, ...changes },
  });

export const withdraw = (as: Student, id: string = randomUUID()) =>
  call(withdrawal, { as, params: { program: as.program }, json: { id } });

export const handIn = (
  as: Student,
  { id = randomUUID(), name = 'work.docx', bytes = docx() } = {},
) =>
  call(work, {
    as,
    params: { program: as.program, id },
    query: { name },
    bytes,
  });

export const historyOf = async ({ record }: Student) =>
  (await storedDocument(`enrolments/${record}`))?.history ?? [];

/** Based on the record as it stands, unless `basedOn` says otherwise. */
export const decide = async (
  as: Person | undefined,
  student: Student,
  type: string,
  more = {},
) =>
  call(decision, {
    as,
    params: { id: student.record },
    json: {
      id: randomUUID(),
      type,
      basedOn:
        'basedOn' in more ? undefined : (await historyOf(student)).length,
      ...(type === 'issued' && {
        holder: ANSWERS.fullName,
        date: '2024-03-01',
      }),
      ...more,
    },
  });

export const recordOf = (as: Person | undefined, student: Student) =>
  call(record, { as, params: { id: student.record } });

export const fileOf = (as: Person | undefined, student: Student, act: string) =>
  call(file, { as, params: { id: student.record, act } });

export const studiesOf = (as?: Person) => call(studies, { as });

export const facultyPage = (as?: Person, query = {}) =>
  call(list, { as, query });

/** Those of these students who are listed, in order. Other tests' students share the list. */
export async function listed(as: Person, students: Student[], show = 'queue') {
  const ids = [];
  let after;
  do {
    const { body } = await facultyPage(as, { show, ...(after && { after }) });
    ids.push(...body.items.map(({ id }) => id));
    after = body.next;
  } while (after);
  return ids.flatMap((id) => students.filter(({ record }) => record === id));
}

/** Takes a student from nothing to this stage of a program of one step. */
export async function reach(
  stage: 'applied' | 'writing' | 'reading' | 'finished' | 'awarded',
  teacher: Person,
  newcomer?: Student,
) {
  const student = newcomer ?? (await newStudent());
  const path = {
    applied: () => apply(student),
    writing: () => decide(teacher, student, 'admitted', { basedOn: 1 }),
    reading: () => handIn(student, { id: 'first' }),
    finished: () =>
      decide(teacher, student, 'accepted', {
        basedOn: 3,
        message: 'Well argued.',
      }),
    awarded: () => decide(teacher, student, 'issued', { basedOn: 4 }),
  };
  for (const [reached, step] of Object.entries(path)) {
    const { status, body } = await step();
    if (status !== 200) throw new Error(JSON.stringify(body));
    if (reached === stage) break;
  }
  return student;
}
