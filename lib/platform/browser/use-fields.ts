import { type ChangeEvent, useState } from 'react';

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
