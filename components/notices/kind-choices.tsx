import type { ReactNode } from 'react';
import { Field } from '@/components/ui/field';
import type {
  Channel,
  ChoiceChange,
  ShownChoices,
} from '@/lib/platform/notices/schema';

const CHANNELS: [Channel, string][] = [
  ['push', 'Push, or else email'],
  ['email', 'Email'],
  ['weekly', 'In the weekly letter'],
  ['none', 'Only on the site'],
];

export function KindChoices({
  choices: { kinds, pushKey },
  choose,
}: {
  choices: ShownChoices;
  choose: (change: ChoiceChange) => void;
}): ReactNode {
  // Where the site has no push, choosing it comes to email.
  const options = CHANNELS.slice(pushKey ? 0 : 1);
  return (
    <details className="card px-4">
      <summary className="cursor-pointer py-3 font-semibold">
        Choose for each kind of notice
      </summary>
      <div className="flex flex-col gap-4 pb-5">
        {kinds.map(({ name, label, channel }) => (
          <Field
            key={name}
            as="select"
            label={label}
            value={channel === 'push' && !pushKey ? 'email' : channel}
            onChange={({ target }) =>
              choose({ channels: { [name]: target.value as Channel } })
            }
          >
            {options.map(([value, words]) => (
              <option key={value} value={value}>
                {words}
              </option>
            ))}
          </Field>
        ))}
      </div>
    </details>
  );
}
