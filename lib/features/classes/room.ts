import 'server-only';
import { changeRoom } from '@/lib/features/rooms/server';
import { hasRole } from '@/lib/platform/identity/schema';
import { readMembers } from '@/lib/platform/identity/server';
import { roomOf, studentsIn } from './reading';
import type { Class } from './schema';

/** Makes the room, or brings its name and whether it is archived into line. */
export function furnishRoom(
  { id, name, ended }: Pick<Class, 'id' | 'name' | 'ended'>,
  teacher: string,
): Promise<void> {
  return changeRoom(roomOf(id), (before) => {
    if (before?.name === name && before.archived === ended) return null;
    const made = {
      about: 'For this class and its teachers.',
      audience: 'chosen' as const,
      people: [teacher],
    };
    return {
      change: { ...(!before && made), name, archived: ended },
      sequels: [],
    };
  });
}

/** Seats the class's students, and keeps of the rest only those who teach. */
export function reseat(id: string, ...joining: string[]): Promise<void> {
  return changeRoom(roomOf(id), async (before) => {
    if (before?.audience !== 'chosen') return null;
    const students = (await studentsIn(id)).map(({ student }) => student);
    const others = await readMembers(
      [...before.people, ...joining].filter((uid) => !students.includes(uid)),
    );
    const teachers = [...others.values()].filter((each) =>
      hasRole(each, 'faculty'),
    );
    const people = [...students, ...teachers.map(({ uid }) => uid)];
    const same =
      people.length === before.people.length &&
      people.every((uid) => before.people.includes(uid));
    return same ? null : { change: { people }, sequels: [] };
  });
}
