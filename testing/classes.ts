import { request } from './every-route';
import { type Person, unique } from './people';
import { document } from './stored';
import type { Student } from './studies';

/** The body of a request that must succeed. */
export async function ok(as: Person, method: string, address: string, body?) {
  const answer = await request(as, method, address, body);
  if (answer.status !== 200)
    throw new Error(`${method} ${address}: ${JSON.stringify(answer.body)}`);
  return answer.body;
}

/** Other tests' lessons share the program. */
export const clearLessons = (program: string) =>
  document(`outlines/${program}`).delete();

export async function newLesson(as: Person, program: string, fields = {}) {
  const id = unique();
  const path = `/api/lessons/${program}/${id}`;
  const saved = await ok(as, 'PUT', path, {
    title: `Lesson ${id}`,
    content: 'Know *yourself*.',
    ...fields,
  });
  return { id, path, key: `lesson-${id}`, ...saved };
}

export async function newClass(as: Person, students: Student[], start: string) {
  const id = unique();
  const path = `/api/classes/${id}`;
  const fields = { name: `Class ${id}`, program: students[0].program, start };
  await ok(as, 'PUT', path, {
    ...fields,
    added: students.map(({ record }) => record),
  });
  const read = async () =>
    (await ok(as, 'GET', `/api/classes?id=${id}`)).items[0];
  const change = async (changes: object) =>
    request(as, 'PUT', path, {
      ...fields,
      basedOn: (await read()).updatedAt,
      ...changes,
    });
  return { id, path, ...fields, read, change };
}

export const courseOf = (student: Student, as: Person = student) =>
  ok(as, 'GET', `/api/enrolments/${student.record}/course`);
