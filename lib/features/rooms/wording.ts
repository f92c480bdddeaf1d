import type { RoomFields } from './schema';

export const AUDIENCE_NAMES: Record<RoomFields['audience'], string> = {
  member: 'All members',
  chosen: 'Chosen people',
  faculty: 'Faculty and administrators',
  editor: 'Editors and administrators',
  admin: 'Administrators',
};

/** A line of the log, with the member whom it concerns. */
type Deed = [action: string, member?: string];

/** What a save does. An administrator who enters a private room is always named. */
export function deeds(
  before: RoomFields | null,
  after: RoomFields,
  admin: string,
): Deed[] {
  const room = `the room ${after.name}`;
  const audience = AUDIENCE_NAMES[after.audience].toLowerCase();
  if (!before) return [[`made ${room}, for ${audience}`]];

  const done: Deed[] = [];
  function moved(uids: string[], verb: string, way: string): void {
    if (uids.length > 1)
      done.push([`${verb} ${uids.length} people ${way} ${room}`]);
    else if (uids[0]) done.push([`${verb} {member} ${way} ${room}`, uids[0]]);
  }
  if (before.name !== after.name)
    done.push([`renamed the room ${before.name} as ${after.name}`]);
  if (before.about !== after.about)
    done.push([`changed the description of ${room}`]);
  if (before.audience !== after.audience)
    done.push([`made ${room} one for ${audience}`]);
  if (after.audience !== 'chosen') return done;

  const added = after.people.filter((uid) => !before.people.includes(uid));
  if (added.includes(admin)) done.push([`joined ${room}`]);
  moved(
    added.filter((uid) => uid !== admin),
    'added',
    'to',
  );
  moved(
    before.people.filter((uid) => !after.people.includes(uid)),
    'removed',
    'from',
  );
  return done;
}
