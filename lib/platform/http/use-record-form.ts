import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { AppError } from '@/lib/shared/errors';
import type { Paged } from '@/lib/shared/paging';
import { callApi } from './member-client';
import { type FormState, useForm } from './use-form';

interface Target {
  id: string;
  /** The version that is being edited. Null for a new record. */
  basedOn: number | null;
}

interface Options<Values, Listed, Result> {
  key: string;
  neverKept?: (keyof Values)[];
  initial: Values;
  /** The record as it stood when the form opened. Without it, the form makes a new one. */
  editing?: { id: string; updatedAt: number };
  /** The route that lists such records, and takes `?id=`. */
  list: string;
  nameOf: (record: Listed) => string;
  save: (values: Values, target: Target) => Promise<Result>;
  onSaved: (result: Result) => unknown;
}

interface Marks {
  /** Format 1 kept a new record's id among its values. */
  id?: string;
  /** The values of the last try, as JSON. */
  sent?: string;
}

export interface RecordForm<Values> extends FormState<Values> {
  /** The id of the record that it saves. */
  recordId: string;
  /** It is finding out whether an earlier try arrived. */
  checking: boolean;
  /** What it found. */
  news?: string;
}

function unmarked<Values>({ id, sent, ...values }: Values & Marks): Values {
  return values as Values;
}

/**
 * A form that adds a record to a list, or edits one. When a new record was saved and the answer was lost,
 * the form that is opened next starts another.
 */
export function useRecordForm<
  Values extends object,
  Listed,
  Result extends object,
>({
  editing,
  list,
  nameOf,
  save,
  ...options
}: Options<Values, Listed, Result>): RecordForm<Values> {
  const basedOn = useRef(editing?.updatedAt ?? null);
  // More may be typed while an answer is awaited.
  const latest = useRef<FormState<Values & Marks>>(null);
  const idOf = ({ id, values }: { id: string; values: Marks }): string =>
    editing?.id ?? values.id ?? id;

  /** Gives the form a new id if a record has this one, and says so. */
  async function moveOn(
    id: string,
    refused: boolean,
  ): Promise<string | undefined> {
    const { items } = await callApi<Paged<Listed>>('GET', `${list}?id=${id}`);
    if (!items[0] || !latest.current) return undefined;
    const { values, discard, set } = latest.current;
    const typed = unmarked<Values>(values);
    const saved = `Your earlier try was saved, as “${nameOf(items[0])}”.`;
    discard();
    basedOn.current = null;
    if (!refused && JSON.stringify(typed) === values.sent)
      return `${saved} This form is for another.`;
    set(typed);
    return `${saved} It may lack changes that you see here. Saving this form will add another beside it, so if the first is wrong, correct or erase that too.`;
  }

  const form = useForm<Values & Marks, [], Result>({
    ...options,
    async save(sending) {
      const target = { id: idOf(sending), basedOn: basedOn.current };
      try {
        const result = await save(unmarked(sending.values), target);
        // For what was typed while this save was under way.
        if ('updatedAt' in result) basedOn.current = Number(result.updatedAt);
        return result;
      } catch (error) {
        const taken =
          !editing && error instanceof AppError && error.code === 'conflict';
        const told = taken && (await moveOn(target.id, true));
        throw told ? new AppError('conflict', told) : error;
      }
    },
  });
  useEffect(() => {
    latest.current = form;
  });

  const recordId = idOf(form);
  const [checking, setChecking] = useState(
    !editing && !form.busy && Boolean(form.values.sent ?? form.values.id),
  );
  const [news, setNews] = useState<string>();
  const check = useEffectEvent(() => moveOn(recordId, false));
  useEffect(() => {
    if (!checking) return;
    void check()
      // With no answer the form keeps its id, so that saving it makes no double.
      .then(setNews, () => undefined)
      .finally(() => setChecking(false));
  }, [checking]);

  return {
    ...(form as FormState<Values>),
    recordId,
    checking,
    news,
    submit() {
      const { values, dirty, busy, set } = latest.current ?? form;
      const mark: Marks = { sent: JSON.stringify(unmarked(values)) };
      if (!editing && dirty && !busy) set(mark as Partial<Values & Marks>);
      setNews(undefined);
      return form.submit();
    },
  };
}
