import { type ComponentType, type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/button';
import { Field } from '@/components/ui/field';
import { ButtonRow } from '@/components/ui/form';
import { Notice } from '@/components/ui/notice';
import type { GroupField, ListField } from '@/lib/features/facts/field';
import {
  entriesIn,
  fieldsIn,
  titleOf,
  valueAt,
} from '@/lib/features/facts/values';
import { fold } from '@/lib/shared/text/fold';
import { type ControlProps, marked, useEditing } from './editing';
import { EntryRow } from './entry-row';
import { useList } from './use-list';

const LONG = 15;

interface ListProps extends ControlProps<ListField> {
  /** Draws an entry's fields, which may hold lists of their own. */
  Entry: ComponentType<ControlProps<GroupField>>;
}

/** One entry is open at a time. */
export function ListControl({ Entry, ...props }: ListProps): ReactNode {
  const { field, path } = props;
  const { noun, fields } = field;
  const { open, stored, uploading } = useEditing();
  const { entries, removed, ...list } = useList(props);
  const [sought, setSought] = useState('');
  const long = entries.length > LONG;
  const group: GroupField = { kind: 'group', label: noun, fields };
  const saved = entriesIn(field, valueAt(stored, path)).map(({ id }) => id);
  const action = { look: 'secondary', busy: uploading } as const;

  const rows = entries.map((entry, index) => {
    const at = list.pathOf(entry, index);
    const title = titleOf(field, entry);
    const isOpen = at.every((step, depth) => step === open[depth]);
    if (long && !isOpen && !fold(title).includes(fold(sought).trim()))
      return null;
    return (
      <EntryRow
        key={at.at(-1)}
        {...{ field: group, path: at, entry, title, open: isOpen }}
      >
        <Entry
          field={group}
          path={at}
          value={entry}
          onChange={(next) => list.replace(index, fieldsIn(next))}
        />
        <ButtonRow>
          {!field.unordered &&
            entries.length > 1 &&
            (['up', 'down'] as const).map((way) => (
              <Button
                key={way}
                {...action}
                {...marked([...at, `(${way})`])}
                aria-disabled={!entries[index + (way === 'up' ? -1 : 1)]}
                className="scroll-my-28 aria-disabled:opacity-60"
                onClick={() => list.move(entry, index, way)}
              >
                Move {way}
              </Button>
            ))}
          {!(field.keeps && saved.includes(entry.id)) && (
            <Button {...action} onClick={() => list.remove(entry, index)}>
              Remove this {noun}
            </Button>
          )}
        </ButtonRow>
      </EntryRow>
    );
  });

  if (removed)
    rows.splice(
      removed.index,
      0,
      <li
        key="(undo)"
        {...marked([...path, '(undo)'])}
        className="scroll-my-28"
      >
        <Notice
          action={
            <Button {...action} onClick={list.undo}>
              Undo
            </Button>
          }
        >
          You removed “{titleOf(field, removed.entry)}”.
        </Notice>
      </li>,
    );

  const article = /^[aeiou]/.test(noun) ? 'an' : 'a';
  return (
    <div className="flex flex-col gap-3">
      {long && (
        <Field
          type="search"
          label={`Find ${article} ${noun}`}
          value={sought}
          onChange={({ target }) => setSought(target.value)}
          // Enter would save the form.
          onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
        />
      )}
      {rows.some(Boolean) ? (
        <ul className="flex flex-col gap-2">{rows}</ul>
      ) : (
        <p className="text-muted">
          {long ? 'None has those words.' : 'There are none.'}
        </p>
      )}
      {!field.closed && (
        <ButtonRow>
          {entries.length < field.most ? (
            <Button {...action} onClick={list.add}>
              Add {article} {noun}
            </Button>
          ) : (
            <p className="text-muted">It can hold no more than {field.most}.</p>
          )}
        </ButtonRow>
      )}
    </div>
  );
}
