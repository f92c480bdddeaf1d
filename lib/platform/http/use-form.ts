import { useEffect, useState, useSyncExternalStore } from 'react';
import {
  forgetForm,
  keepForm,
  recallForm,
} from '@/lib/platform/browser/kept-form';
import { randomId } from '@/lib/platform/browser/random-id';
import { createStore } from '@/lib/platform/browser/store';
import { type Fields, fieldsOf } from '@/lib/platform/browser/use-fields';
import { AppError } from '@/lib/shared/errors';
import { useAction } from './use-action';

export interface Sending<Values> {
  values: Values;
  /** Only what the person has changed. An edit that sends just this cannot undo a change made elsewhere. */
  changes: Partial<Values>;
  /** The same for every try, even after a reload, and new once the form has been saved or discarded. */
  id: string;
}

interface Options<Values, Args extends unknown[], Result> {
  /** Where unsaved text is kept, as `name/{uid}/…`. It must not change while the form is shown. */
  key?: string;
  /** Keeps it for this tab alone, as for a visitor on a shared computer. */
  tabOnly?: boolean;
  /** What is stored now, or else the blank form. Fields that have not been touched follow it. */
  initial: Values;
  save: (sending: Sending<Values>, ...args: Args) => Promise<Result>;
  /** Not called if more was typed while the save was under way. That stays, with `overtaken` set. */
  onSaved?: (result: Result) => unknown;
  /** Values that the next save needs when this one was overtaken, such as the version to base it on. */
  rebase?: (result: Result) => Partial<Values>;
  /** Goes back to `initial` after a save, for the next message. */
  blankAfter?: boolean;
}

interface State<Values> {
  id: string;
  changes: Partial<Values>;
  /** Saved from this form, and shown until `initial` moves on from `savedOver`. */
  saved: Partial<Values>;
  savedOver: string;
  /** `restored`: it opened with what an earlier form left. `overtaken`: saved, but more has been typed. */
  status: 'fresh' | 'restored' | 'saved' | 'overtaken';
}

export interface FormState<Values, Args extends unknown[] = []>
  extends Fields<Values>, Pick<State<Values>, 'id' | 'status'> {
  submit: (...args: Args) => Promise<void>;
  busy: boolean;
  error?: AppError;
  /** What is wrong with each field, by name. */
  faults: AppError['fields'];
  /** Something has been typed and not saved. */
  dirty: boolean;
  /** Goes back to `initial`. */
  discard: () => void;
}

function fresh<Values>(): State<Values> {
  return {
    id: randomId(),
    changes: {},
    saved: {},
    savedOver: '',
    status: 'fresh',
  };
}

function opened<Values>(key?: string): State<Values> {
  const { formId, ...changes } = (key && recallForm(key)) || {};
  if (Object.keys(changes).length === 0) return fresh();
  return {
    ...fresh<Values>(),
    ...(typeof formId === 'string' && { id: formId }),
    changes: changes as Partial<Values>,
    status: 'restored',
  };
}

/**
 * Every form's behaviour. What is typed outlasts a failed save, a closed dialog, a reload, Back, a lost
 * session and a second tab, and so does what is typed while a save is under way.
 */
export function useForm<
  Values extends object,
  Args extends unknown[] = [],
  Result = unknown,
>({
  key,
  tabOnly,
  initial,
  save,
  onSaved,
  rebase,
  blankAfter,
}: Options<Values, Args, Result>): FormState<Values, Args> {
  // Outside React's state, because a save may end after its form has been closed.
  const [store] = useState(() => createStore(opened<Values>(key)));
  const [blank] = useState(fresh<Values>);
  const state = useSyncExternalStore(store.subscribe, store.get, () => blank);
  const stored = JSON.stringify(initial);

  const valuesOf = ({ changes, saved, savedOver }: State<Values>): Values => ({
    ...initial,
    ...(savedOver === stored && saved),
    ...changes,
  });

  function put(next: State<Values>): void {
    store.set(next);
    if (!key) return;
    if (Object.keys(next.changes).length === 0) return forgetForm(key);
    keepForm(
      key,
      {
        ...(next.status === 'overtaken' && next.saved),
        ...next.changes,
        formId: next.id,
      },
      tabOnly,
    );
  }

  // Another tab may discard the browser's copy, which this one still needs if it is closed.
  useEffect(() => {
    function keepAgain(event: StorageEvent): void {
      const own =
        key && event.key === key && event.newValue === null && recallForm(key);
      if (own) keepForm(key, own, tabOnly);
    }
    addEventListener('storage', keepAgain);
    return () => removeEventListener('storage', keepAgain);
  }, [key, tabOnly]);

  const { run, busy, error } = useAction(async (...args: Args) => {
    const before = store.get();
    const result = await save(
      { values: valuesOf(before), changes: before.changes, id: before.id },
      ...args,
    );

    const since = Object.entries(store.get().changes).filter(
      ([name, value]) => value !== before.changes[name as keyof Values],
    );
    const saved = {
      ...(before.savedOver === stored && before.saved),
      ...before.changes,
    };
    if (since.length > 0)
      return put({
        id: before.id,
        changes: {
          ...(Object.fromEntries(since) as Partial<Values>),
          ...rebase?.(result),
        },
        saved,
        savedOver: stored,
        status: 'overtaken',
      });
    put({
      ...fresh<Values>(),
      ...(!blankAfter && { saved, savedOver: stored }),
      status: 'saved',
    });
    await onSaved?.(result);
  });

  function change(fields: Partial<Values>): void {
    const now = store.get();
    put({
      ...now,
      changes: { ...now.changes, ...fields },
      status: now.status === 'saved' ? 'fresh' : now.status,
    });
  }

  return {
    ...fieldsOf(valuesOf(state), change),
    id: state.id,
    status: state.status,
    dirty: Object.keys(state.changes).length > 0,
    busy,
    error,
    faults: error?.fields ?? {},
    submit: async (...args) => (busy ? undefined : run(...args)),
    discard: () => put(fresh()),
  };
}
