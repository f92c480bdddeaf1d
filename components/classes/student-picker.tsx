import { type ComponentProps, type ReactNode, useState } from 'react';
import { Checkbox, Field } from '@/components/ui/field';
import { Empty, Loaded } from '@/components/ui/states';
import { TextButton } from '@/components/ui/text-button';
import type { Candidate, ManagedClass } from '@/lib/features/classes/schema';
import { fold } from '@/lib/shared/text/fold';

const MOST_UNSEARCHED = 10;

interface StudentPickerProps {
  group?: ManagedClass;
  candidates: ComponentProps<typeof Loaded<Candidate[]>>['from'];
  chosen: string[];
  onChoose: (ids: string[], chosen: boolean) => void;
}

export function StudentPicker({
  group,
  candidates,
  chosen,
  onChoose,
}: StudentPickerProps): ReactNode {
  const [search, setSearch] = useState('');
  return (
    <fieldset className="flex min-w-0 flex-col gap-2">
      <legend className="mb-2 font-semibold">Students ({chosen.length})</legend>
      <Loaded from={candidates}>
        {(studying) => {
          const finished = (group?.students ?? [])
            .filter(({ id }) => !studying.some((each) => each.id === id))
            .map((each) => ({ ...each, email: 'Has finished', classId: '' }));
          const all = [...studying, ...finished];
          const free = studying.filter(
            ({ id, classId }) => !classId && !chosen.includes(id),
          );
          const shown = all.filter(({ name, email }) =>
            fold(`${name} ${email}`).includes(fold(search.trim())),
          );
          if (all.length === 0)
            return (
              <Empty>
                Nobody is studying in this program yet. You can add students
                later.
              </Empty>
            );
          return (
            <>
              {all.length > MOST_UNSEARCHED && (
                <Field
                  type="search"
                  label="Find a student"
                  value={search}
                  onChange={({ target }) => setSearch(target.value)}
                  // Or Enter would save the class.
                  onKeyDown={(event) =>
                    event.key === 'Enter' && event.preventDefault()
                  }
                />
              )}
              {free.length > 1 && !search && (
                <div>
                  <TextButton
                    onClick={() =>
                      onChoose(
                        free.map(({ id }) => id),
                        true,
                      )
                    }
                  >
                    Choose all {free.length} who are in no class
                  </TextButton>
                </div>
              )}
              <div className="max-h-72 overflow-y-auto p-1 wrap-anywhere">
                {shown.length === 0 && <Empty>Nobody was found.</Empty>}
                {shown.map(({ id, name, email, classId }) => (
                  <Checkbox
                    key={id}
                    label={name}
                    // Two people can have one name.
                    hint={
                      email +
                      (classId && classId !== group?.id
                        ? ' (would leave another class)'
                        : '')
                    }
                    checked={chosen.includes(id)}
                    onChange={({ target }) => onChoose([id], target.checked)}
                  />
                ))}
              </div>
            </>
          );
        }}
      </Loaded>
    </fieldset>
  );
}
