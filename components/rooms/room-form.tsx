import type { ReactNode } from 'react';
import { Field } from '@/components/ui/field';
import { FormDialog } from '@/components/ui/form-dialog';
import { ROOM_LIMITS } from '@/lib/features/chat/limits';
import type { ManagedRoom, RoomFields } from '@/lib/features/rooms/schema';
import { AUDIENCE_NAMES } from '@/lib/features/rooms/wording';
import { callApi } from '@/lib/platform/http/member-client';
import { useRecordForm } from '@/lib/platform/http/use-record-form';
import { useMember } from '@/lib/platform/identity/use-session';
import { PeoplePicker } from './people-picker';

/** People are kept as who was added and removed, so that a form which comes back later undoes nobody else's change. */
interface Values extends Omit<RoomFields, 'people'> {
  added: string[];
  removed: string[];
}

interface RoomFormProps {
  room?: ManagedRoom;
  onSaved: (room: ManagedRoom) => Promise<void>;
  onClose: () => void;
}

export function RoomForm({ room, onSaved, onClose }: RoomFormProps): ReactNode {
  const { uid } = useMember();
  const before = room?.audience === 'chosen' ? room.people : [uid];
  const peopleOf = ({ added, removed }: Values): string[] =>
    [...new Set([...before, ...added])].filter(
      (each) => !removed.includes(each),
    );
  const form = useRecordForm<Values, ManagedRoom, ManagedRoom>({
    key: `roomForm/${uid}/${room?.id ?? 'new'}`,
    initial: {
      name: room?.name ?? '',
      about: room?.about ?? '',
      audience: room?.audience ?? 'member',
      added: [],
      removed: [],
    },
    editing: room,
    list: '/api/admin/rooms',
    nameOf: ({ name }) => name,
    save(values, { id, basedOn }) {
      const { added, removed, ...fields } = values;
      return callApi('PUT', `/api/admin/rooms/${id}`, {
        ...fields,
        people: peopleOf(values),
        basedOn,
      });
    },
    onSaved,
  });
  const { faults, values } = form;
  const { audience, added, removed } = values;

  function choose(person: string, chosen: boolean): void {
    const listed = (list: string[], on: boolean): string[] =>
      list.filter((each) => each !== person).concat(on ? [person] : []);
    form.set({
      added: listed(added, chosen),
      removed: listed(removed, !chosen),
    });
  }

  const widened =
    room && room.audience !== 'member' && room.audience !== audience;
  return (
    <FormDialog
      title={room ? 'Edit the room' : 'New room'}
      submit="Save"
      form={form}
      warnings={() =>
        widened
          ? [
              `This room has been private. ${AUDIENCE_NAMES[audience]} will be able to read all that was ever written in it.`,
            ]
          : []
      }
      onClose={onClose}
    >
      <Field
        label="Name"
        limit={ROOM_LIMITS.name}
        error={faults.name}
        {...form.text('name')}
      />
      <Field
        label="What it is for (optional)"
        limit={ROOM_LIMITS.about}
        error={faults.about}
        {...form.text('about')}
      />
      <Field
        as="select"
        label="Who can read and write"
        hint="Whoever is let in can read its earlier messages too."
        error={faults.audience}
        {...form.text('audience')}
      >
        {Object.entries(AUDIENCE_NAMES).map(([value, name]) => (
          <option key={value} value={value}>
            {name}
          </option>
        ))}
      </Field>
      {audience === 'chosen' && (
        <PeoplePicker
          room={room?.id}
          people={peopleOf(values)}
          error={faults.people}
          onChoose={choose}
        />
      )}
    </FormDialog>
  );
}
