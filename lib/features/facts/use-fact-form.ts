import { useEffect } from 'react';
import type { Edited } from '@/lib/platform/content/edits';
import { callApi } from '@/lib/platform/http/member-client';
import { type FormState, useForm } from '@/lib/platform/http/use-form';
import { useMember } from '@/lib/platform/identity/use-session';
import { AppError } from '@/lib/shared/errors';
import type { FactForm } from './field';
import { merge } from './merge';
import { tidy } from './tidy';
import { same } from './values';

export const factPath = (name: string): string =>
  `/api/admin/content/facts/${name}`;

interface Draft {
  /** What was stored when he last typed. */
  base: unknown;
  value: unknown;
  /** From earlier merges. */
  clashes: string[];
}

interface Options {
  name: string;
  description: FactForm;
  stored: Edited;
  /** Given what was saved, or nothing when it must be read again. */
  onStored: (saved?: Edited) => Promise<unknown>;
  /** Why it cannot be saved just now. */
  hindrance?: string;
}

export interface FactFormState {
  form: FormState<Draft>;
  /** His changes, laid over what is stored now. */
  value: unknown;
  clashes: string[];
  change: (value: unknown) => void;
  submit: () => Promise<void>;
}

export function useFactForm({
  name,
  description,
  stored,
  onStored,
  hindrance,
}: Options): FactFormState {
  const { uid } = useMember();
  const form = useForm<Draft, [], Edited>({
    key: `facts/${uid}/${name}`,
    initial: { base: stored.value, value: stored.value, clashes: [] },
    async save({ values: { value } }) {
      if (hindrance) throw new AppError('invalid', hindrance);
      try {
        const body = { value, basedOn: stored.version };
        const saved = await callApi<Edited>('PUT', factPath(name), body);
        await onStored(saved);
        return saved;
      } catch (error) {
        if (!(error instanceof AppError) || error.code !== 'conflict')
          throw error;
        await onStored();
        throw new AppError(
          'conflict',
          'Not saved yet: someone else changed this while you were editing. The form now holds their changes with yours. Look it over, then save again.',
        );
      }
    },
    rebase: (saved) => ({ base: saved.value, clashes: [] }),
  });

  const { base, value: mine, clashes: earlier } = form.values;
  const merged = form.dirty
    ? merge(description, { base, mine, theirs: stored.value })
    : { value: stored.value, clashes: [] };
  const clashes = form.dirty
    ? [...new Set([...earlier, ...merged.clashes])]
    : [];
  // The page was closed between a save and its answer.
  const landed = form.status === 'restored' && same(merged.value, stored.value);
  useEffect(() => {
    if (landed) form.discard();
  });
  const put = (value: unknown): void =>
    form.set({ base: stored.value, value, clashes });

  return {
    form,
    value: merged.value,
    clashes,
    change(value) {
      const undone = same(value, stored.value) && !form.busy && !form.error;
      if (undone) form.discard();
      else put(value);
    },
    async submit() {
      if (!form.dirty) return;
      if (!form.busy) put(tidy(description, merged.value, stored.value));
      return form.submit();
    },
  };
}
