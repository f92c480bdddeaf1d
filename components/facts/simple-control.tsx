import type { ChangeEvent, ReactNode } from 'react';
import { Badge } from '@/components/ui/badge';
import { Checkbox, Field } from '@/components/ui/field';
import { limitOf } from '@/lib/features/facts/faults';
import { textIn, valueAt } from '@/lib/features/facts/values';
import { followed } from '@/lib/platform/content/pages';
import { ColourControl } from './colour-control';
import { type ControlProps, faultIn, useEditing } from './editing';
import { ZoneOptions } from './zone-options';

const INPUT_TYPES = { line: 'text', email: 'email', link: 'url' };

/** It stays until the save, so that a tick can be taken back. */
function SampleControl({ field, value, onChange }: ControlProps): ReactNode {
  if (typeof value !== 'boolean') return null;
  return (
    <div className="rounded-md border border-dashed border-gold px-3 pt-3 pb-1">
      <Badge tone={value ? 'info' : 'good'}>
        {value ? field.label : 'Confirmed once you save'}
      </Badge>
      <Checkbox
        label="This is right for our church"
        checked={!value}
        onChange={({ target }) => onChange(!target.checked)}
      />
    </div>
  );
}

/** A field that holds one word, number or choice. */
export function SimpleControl(props: ControlProps): ReactNode {
  const { field, path, value, onChange } = props;
  const { faults, pages, stored } = useEditing();
  const { label, hint } = field;
  const control = {
    label,
    hint,
    error: faultIn(faults, path),
    value: textIn(value),
    onChange: ({ target }: ChangeEvent<{ value: string }>) =>
      onChange(target.value),
  };

  switch (field.kind) {
    case 'line':
    case 'email':
    case 'link':
    case 'paragraph': {
      if (field.former && !(value ?? valueAt(stored, path))) return null;
      const limit = limitOf(field);
      return field.kind === 'paragraph' ? (
        <Field as="textarea" rows={2} limit={limit} {...control} />
      ) : (
        <Field type={INPUT_TYPES[field.kind]} limit={limit} {...control} />
      );
    }
    case 'number':
      return (
        <Field
          inputMode={field.decimals ? 'decimal' : 'numeric'}
          {...control}
        />
      );
    case 'flag':
      return (
        <Checkbox
          label={label}
          hint={hint}
          checked={value === true}
          onChange={({ target }) => onChange(target.checked || undefined)}
        />
      );
    case 'choice':
      return (
        <Field as="select" {...control}>
          {Object.entries(field.options).map(([option, words]) => (
            <option key={option} value={option}>
              {words}
            </option>
          ))}
        </Field>
      );
    case 'page':
      return (
        <Field as="select" {...control} value={followed(pages, control.value)}>
          <option value="">Choose a page</option>
          {pages.map((page) => (
            <option key={page.path} value={page.path}>
              {page.title}
            </option>
          ))}
        </Field>
      );
    case 'zone':
      return (
        <Field as="select" {...control}>
          <ZoneOptions chosen={control.value} />
        </Field>
      );
    case 'colour':
      return <ColourControl {...props} />;
    case 'sample':
      return <SampleControl {...props} />;
    default:
      return null;
  }
}
