import { COLOURS } from '@/lib/shared/colours';
import type { Field } from './field';
import { fieldsIn, inWords, placesIn, textIn } from './values';

/** The end of an upload's address is its name. */
export function fileName(url: string): string {
  const name = url.slice(url.lastIndexOf('/') + 1);
  try {
    return decodeURIComponent(name);
  } catch {
    return name;
  }
}

/** One field's value as a person would say it. Empty if it says nothing. */
export function valueInWords(field: Field, value: unknown): string {
  const text = textIn(value);
  switch (field.kind) {
    case 'group':
    case 'list':
      return '';
    case 'flag':
    case 'sample':
      return value === true ? 'Yes' : '';
    case 'choice':
      return textIn(field.options[text]) || text;
    case 'colour':
      return textIn(fieldsIn(fieldsIn(COLOURS)[text]).label);
    case 'pdf':
      return value === true ? 'On request' : text;
    case 'picture': {
      const { url, alt } = fieldsIn(value);
      return [url, alt].map(textIn).filter(Boolean).join(', ');
    }
    default:
      return text;
  }
}

/** A line for each field, for comparing two versions. */
export function factInWords(form: Field, value: unknown): string {
  return [...placesIn(form, value)]
    .flatMap((place) => {
      const words = valueInWords(place.field, place.value);
      return words && `${inWords(place.trail)}: ${words}`;
    })
    .filter(Boolean)
    .join('\n');
}
