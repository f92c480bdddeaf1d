import type { ReactNode } from 'react';
import type { Fields, GroupField } from '@/lib/features/facts/field';
import { mayChange } from '@/lib/features/facts/forms/all';
import { type Entry, fieldsIn } from '@/lib/features/facts/values';
import { factInWords, valueInWords } from '@/lib/features/facts/wording';
import { useMember } from '@/lib/platform/identity/use-session';
import { type ControlProps, marked, useEditing } from './editing';
import { FieldSet } from './field-set';
import { ListControl } from './list-control';
import { SimpleControl } from './simple-control';
import { PdfControl, PictureControl } from './upload-controls';

/** Changing a stand-in confirms it. */
function changed(
  fields: Fields,
  entry: Entry,
  key: string,
  value: unknown,
): Entry {
  const next = { ...entry, [key]: value };
  for (const [name, field] of Object.entries(fields))
    if (field.kind === 'sample' && field.covers?.includes(key) && next[name])
      next[name] = false;
  return next;
}

function GroupControls({
  field: { fields },
  path,
  value,
  onChange,
}: ControlProps<GroupField>): ReactNode {
  const entry = fieldsIn(value);
  return Object.entries(fields).map(([key, field]) => (
    <div
      key={key}
      {...marked([...path, key])}
      className="scroll-my-28 empty:hidden"
    >
      <Control
        field={field}
        path={[...path, key]}
        value={entry[key]}
        onChange={(next) => onChange(changed(fields, entry, key, next))}
      />
    </div>
  ));
}

/** Draws any field. A whole file has the screen's title in place of a label. */
export function Control(props: ControlProps): ReactNode {
  const { field, path, value } = props;
  const member = useMember();
  const error = useEditing().faults[path.join('.')];
  if (!mayChange(member, field))
    return (
      <FieldSet
        field={{ ...field, hint: 'Only an administrator can change this.' }}
      >
        <p className="typed">
          {valueInWords(field, value) || factInWords(field, value) || 'None'}
        </p>
      </FieldSet>
    );
  if (field.kind === 'picture')
    return <PictureControl {...props} field={field} />;
  if (field.kind === 'pdf') return <PdfControl {...props} />;
  if (field.kind !== 'group' && field.kind !== 'list')
    return <SimpleControl {...props} />;

  const controls =
    field.kind === 'group' ? (
      <GroupControls {...props} field={field} />
    ) : (
      <ListControl {...props} field={field} Entry={GroupControls} />
    );
  if (path.length === 0) return controls;
  return (
    <FieldSet field={field} error={error}>
      {controls}
    </FieldSet>
  );
}
