import {
  useEffect,
  useEffectEvent,
  useState,
  useSyncExternalStore,
} from 'react';
import {
  adoptForm,
  forgetForm,
  keepForm,
  noteSaved,
  recallForm,
} from '@/lib/platform/browser/kept-form';
import { randomId } from '@/lib/platform/browser/random-id';
import { createStore, type Store } from '@/lib/platform/browser/store';
import { type Fields, fieldsOf } from '@/lib/platform/browser/use-fields';
import { type AppError, toAppError } from '@/lib/shared/errors';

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
  /** Choices that must not come back days later, over one that was made since. */
  neverKept?: (keyof Values)[];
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
  /** A save may have landed, so putting a field back as it was is a change too. */
  tried: boolean;
  busy: boolean;
  error?: AppError;
}

export interface FormState<Values, Args extends unknown[] = []>
  extends
    Fields<Values>,
    Pick<State<Values>, 'id' | 'status' | 'busy' | 'error'> {
  submit: (...args: Args) => Promise<void>;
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
    tried: false,
    busy: false,
  };
}

const isDirty = ({ changes }: { changes: object }): boolean =>
  Object.keys(changes).length > 0;

const same = (one: unknown, other: unknown): boolean =>
  JSON.stringify(one) === JSON.stringify(other);

function opened<Values>(initial: Values, key?: string): State<Values> {
  const { formId, ...changes } = (key && recallForm(key)) || {};
  const names = Object.keys(changes) as (keyof Values & string)[];
  // The page was closed between a save and its answer. A form that is kept whole may be its own `initial`.
  const landed =
    names.length < Object.keys(initial as object).length &&
    names.every((name) => same(changes[name], initial[name]));
  if (names.length === 0 || landed) return fresh();
  return {
    ...fresh<Values>(),
    ...(typeof formId === 'string' && { id: formId }),
    changes: changes as Partial<Values>,
    status: 'restored',
  };
}

/** What outlives a closed form until its save ends. */
interface Life<Values, Result> {
  store: Store<State<Values>>;
  /** That of the form which was last on the screen. */
  onSaved: Store<((result: Result) => unknown) | undefined>;
}

/** By key. A form that is opened again meanwhile takes up its save, and does not offer the text as unsaved. */
const saving = new Map<string | undefined, unknown>();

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
  neverKept = [],
  initial,
  save,
  onSaved,
  rebase,
  blankAfter,
}: Options<Values, Args, Result>): FormState<Values, Args> {
  const [life] = useState(
    () =>
      (saving.get(key) as Life<Values, Result> | undefined) ?? {
        store: createStore(opened(initial, key)),
        onSaved: createStore(onSaved),
      },
  );
  const { store } = life;
  const [blank] = useState(fresh<Values>);
  const state = useSyncExternalStore(store.subscribe, store.get, () => blank);
  const stored = JSON.stringify(initial);
  useEffect(() => life.onSaved.set(onSaved));

  const savedIn = ({ saved, savedOver }: State<Values>): Partial<Values> =>
    savedOver === stored ? saved : {};
  const valuesOf = (now: State<Values>): Values => ({
    ...initial,
    ...savedIn(now),
    ...now.changes,
  });

  function put(next: State<Values>): void {
    const kept = {
      ...(next.status === 'overtaken' && next.saved),
      ...next.changes,
    };
    for (const name of neverKept) delete kept[name];
    if (key && isDirty(next) && isDirty({ changes: kept }))
      keepForm(key, { ...kept, formId: next.id }, tabOnly);
    // An untouched form has nothing to forget. What the browser holds is then another tab's.
    else if (key && isDirty(store.get())) forgetForm(key);
    store.set(next);
  }

  // Left in place, it would show again if another tab put the record back as it was.
  const dropSaved = useEffectEvent(() => {
    const now = { ...store.get(), saved: {}, savedOver: '' };
    if (now.status === 'overtaken') put(now);
    else store.set(now);
  });
  const outdated = state.savedOver !== '' && state.savedOver !== stored;
  useEffect(() => {
    if (outdated) dropSaved();
  }, [outdated]);

  useEffect(() => {
    if (!key) return;
    if (!isDirty(store.get()) && recallForm(key)) forgetForm(key);
    return adoptForm(key, tabOnly);
  }, [key, tabOnly, store]);

  /** True unless more was typed meanwhile. */
  function settle(sent: State<Values>, result: Result): boolean {
    const since = Object.entries(store.get().changes).filter(
      ([name, value]) => !same(value, sent.changes[name as keyof Values]),
    );
    const saved = {
      saved: { ...savedIn(sent), ...sent.changes },
      savedOver: stored,
    };
    const next = { ...fresh<Values>(), busy: true };
    if (since.length === 0) {
      if (key && !tabOnly) noteSaved(sent.id);
      put({ ...next, ...(!blankAfter && saved), status: 'saved' });
      return true;
    }
    const changes = {
      ...(Object.fromEntries(since) as Partial<Values>),
      ...rebase?.(result),
    };
    put({ ...next, ...saved, id: sent.id, changes, status: 'overtaken' });
    return false;
  }

  async function submit(...args: Args): Promise<void> {
    const sent = store.get();
    if (sent.busy) return;
    store.set({
      ...sent,
      status: sent.status === 'saved' ? 'fresh' : sent.status,
      tried: true,
      busy: true,
      error: undefined,
    });
    if (key) saving.set(key, life);
    let error: AppError | undefined;
    try {
      const result = await save(
        { values: valuesOf(sent), changes: sent.changes, id: sent.id },
        ...args,
      );
      saving.delete(key);
      if (settle(sent, result)) await life.onSaved.get()?.(result);
    } catch (thrown) {
      saving.delete(key);
      error = toAppError(thrown);
    }
    store.set({ ...store.get(), busy: false, error });
  }

  function change(changes: Partial<Values>): void {
    const now = store.get();
    const cleared = Object.keys(changes).length === 0;
    put({
      ...now,
      changes,
      status: cleared || now.status === 'saved' ? 'fresh' : now.status,
    });
  }

  /** A control that is put back as it was has not been changed, and must not undo what another tab does to it. */
  function edit(fields: Partial<Values>): void {
    const now = store.get();
    const before = { ...initial, ...savedIn(now) };
    const changes = { ...now.changes, ...fields };
    for (const name of Object.keys(fields) as (keyof Values)[])
      if (!now.tried && fields[name] === before[name]) delete changes[name];
    change(changes);
  }

  return {
    ...fieldsOf(valuesOf(state), edit),
    set: (fields) => change({ ...store.get().changes, ...fields }),
    id: state.id,
    status: state.status,
    dirty: isDirty(state),
    busy: state.busy,
    error: state.error,
    faults: state.error?.fields ?? {},
    submit,
    discard: () => put({ ...fresh<Values>(), busy: store.get().busy }),
  };
}
