import { useState } from 'react';
import { type AppError, toAppError } from '@/lib/shared/errors';

interface Action<Args extends unknown[]> {
  run: (...args: Args) => Promise<void>;
  busy: boolean;
  error?: AppError;
}

/** The progress and failure of something that a person set off. */
export function useAction<Args extends unknown[]>(
  perform: (...args: Args) => Promise<unknown>,
): Action<Args> {
  const [state, setState] = useState<Omit<Action<Args>, 'run'>>({
    busy: false,
  });
  async function run(...args: Args): Promise<void> {
    setState({ busy: true });
    try {
      await perform(...args);
      setState({ busy: false });
    } catch (error) {
      setState({ busy: false, error: toAppError(error) });
    }
  }
  return { ...state, run };
}
