import { type ChangeEvent, useEffect, useRef, useState } from 'react';
import { recall, remember } from './storage';

type KeysOf<Values, Type> = {
  [Name in keyof Values]: Values[Name] extends Type ? Name : never;
}[keyof Values];

type Control = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;

export interface Fields<Values> {
  values: Values;
  set: (change: Partial<Values>) => void;
  /** The props that tie a text field or a select to one value. */
  text: (name: KeysOf<Values, string>) => {
    value: string;
    onChange: (event: ChangeEvent<Control>) => void;
  };
  checkbox: (name: KeysOf<Values, boolean>) => {
    checked: boolean;
    onChange: (event: ChangeEvent<HTMLInputElement>) => void;
  };
}

export function fieldsOf<Values extends object>(
  values: Values,
  change: (fields: Partial<Values>) => void,
): Fields<Values> {
  const set = change as (fields: object) => void;
  return {
    values,
    set,
    text: (name) => ({
      value: String(values[name]),
      onChange: (event) => set({ [name]: event.target.value }),
    }),
    checkbox: (name) => ({
      checked: Boolean(values[name]),
      onChange: (event) => set({ [name]: event.target.checked }),
    }),
  };
}

/** Controls that save nothing, such as a list's filter. A form uses `useForm`. */
export function useFields<Values extends object>(
  initial: Values | (() => Values),
): Fields<Values> {
  const [values, setValues] = useState(initial);
  return fieldsOf(values, (change) =>
    setValues((before) => ({ ...before, ...change })),
  );
}

interface KeptFields<Values> extends Fields<Values> {
  /** The form opened with changes that an earlier one had left unsaved. */
  restored: boolean;
  forget: () => void;
  /** Goes back to what the form would have opened with. */
  discard: () => void;
}

/** The same, stored in this browser at each change, so that it outlasts a closed dialog, a reload or a lost session. */
export function useKeptFields<Values extends object>(
  key: string,
  initial: () => Values,
): KeptFields<Values> {
  const [restored, setRestored] = useState(() => Boolean(recall(key)));
  const fields = useFields<Values>(() => ({
    ...initial(),
    ...Object(recall(key)),
  }));
  const seen = useRef<Values | null>(fields.values);
  useEffect(() => {
    if (seen.current && fields.values !== seen.current)
      remember(key, fields.values);
    seen.current = fields.values;
  }, [key, fields.values]);
  const forget = (): void => remember(key, null);
  function discard(): void {
    forget();
    seen.current = null;
    setRestored(false);
    fields.set(initial());
  }
  return { ...fields, restored, forget, discard };
}
