import { X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { IconButton } from '@/components/ui/button';
import { Checkbox, Field } from '@/components/ui/field';
import { PagedItems } from '@/components/ui/paged-items';
import type { MemberRow } from '@/lib/features/members/schema';
import { useSettled } from '@/lib/platform/browser/use-settled';
import { useApi, usePagedApi } from '@/lib/platform/http/use-api';
import { useMember } from '@/lib/platform/identity/use-session';
import { LIMITS } from '@/lib/shared/limits';
import { clip } from '@/lib/shared/text/fold';

interface PeoplePickerProps {
  /** Of a room that exists, whose people's names come in one answer. */
  room?: string;
  people: string[];
  error?: string;
  onChoose: (uid: string, chosen: boolean) => void;
}

function Chosen({
  uid,
  known,
  onRemove,
}: {
  uid: string;
  /** Null when it must be asked for, as in a form that has come back. */
  known?: string | null;
  onRemove: () => void;
}): ReactNode {
  const { data, error } = useApi<{ displayName: string }>(
    known === null ? `/api/profiles/${encodeURIComponent(uid)}` : null,
  );
  const name =
    known ?? data?.displayName ?? (error ? 'A member' : 'Loading...');
  return (
    <li className="flex items-center rounded-3xl bg-tint pl-4 text-base">
      <bdi className="min-w-0 wrap-anywhere">{name}</bdi>
      <IconButton label={`Remove ${name}`} onClick={onRemove}>
        <X size={20} />
      </IconButton>
    </li>
  );
}

export function PeoplePicker({
  room,
  people,
  error,
  onChoose,
}: PeoplePickerProps): ReactNode {
  const me = useMember();
  const [search, setSearch] = useState('');
  const q = useSettled(clip(search.trim(), LIMITS.search));
  const list = usePagedApi<MemberRow>('/api/admin/members', { q });
  const seated = useApi<Record<string, string>>(
    room ? `/api/admin/rooms/${room}/people` : null,
  );
  const [picked, setPicked] = useState({ [me.uid]: me.displayName });
  const names = { ...seated.data, ...picked };
  return (
    <fieldset className="flex min-w-0 flex-col gap-3">
      <legend className="mb-2 font-semibold">
        In this room ({people.length})
      </legend>
      <ul className="flex flex-wrap gap-2 empty:hidden">
        {people.map((uid) => (
          <Chosen
            key={uid}
            uid={uid}
            known={names[uid] ?? (seated.isLoading ? undefined : null)}
            onRemove={() => onChoose(uid, false)}
          />
        ))}
      </ul>
      <Field
        type="search"
        label="Find people to add"
        error={error}
        value={search}
        onChange={(event) => setSearch(event.target.value)}
        // Or Enter would save the room.
        onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
      />
      <div className="max-h-64 overflow-y-auto p-1 wrap-anywhere">
        <PagedItems list={list} empty="Nobody was found.">
          {(members) => (
            <div>
              {members.map(({ uid, displayName, email, status }) => (
                <Checkbox
                  key={uid}
                  label={displayName}
                  // Two people can have one name.
                  hint={`${email}${status === 'active' ? '' : ' (cannot enter at present)'}`}
                  checked={people.includes(uid)}
                  onChange={({ target }) => {
                    setPicked({ ...picked, [uid]: displayName });
                    onChoose(uid, target.checked);
                  }}
                />
              ))}
            </div>
          )}
        </PagedItems>
      </div>
    </fieldset>
  );
}
