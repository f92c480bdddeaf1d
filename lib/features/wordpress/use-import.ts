import { useEffect, useRef, useState } from 'react';
import { recall, remember } from '@/lib/platform/browser/storage';
import { useAction } from '@/lib/platform/http/use-action';
import { useMember } from '@/lib/platform/identity/use-session';
import { type AppError, toAppError } from '@/lib/shared/errors';
import { thisSite } from './client';
import { againstSite, type Plan, planOf } from './plan';
import { newReport, type Report, runImport } from './run';
import type { Uploads } from './uploads/uploads';

export type Stage =
  | { name: 'choosing'; error?: AppError }
  | { name: 'reading'; percent: number }
  | { name: 'planned' | 'finished'; plan: Plan; report: Report };

export interface Import {
  stage: Stage;
  /** The name of a file whose import was begun in this browser, and not finished. */
  unfinished: string;
  choose: (file: File) => Promise<void>;
  start: (uploads: Uploads, members: Map<string, string>) => Promise<void>;
  /** Set from the start of an import until it has finished, even while it is stopped. */
  progress?: { done: number; total: number };
  running: boolean;
  error?: AppError;
  stop: () => void;
  reset: () => void;
}

/** A phone that sleeps stops the import. Where it cannot be kept awake, the person presses Continue. */
async function keepingAwake<T>(work: () => Promise<T>): Promise<T> {
  const lock = await navigator.wakeLock?.request().catch(() => undefined);
  return work().finally(() => lock?.release());
}

/** The browser reads the file and sends one post at a time, so no request is large or long. */
export function useImport(onChange: () => unknown): Import {
  const note = `import/${useMember().uid}/unfinished`;
  const [stage, setStage] = useState<Stage>({ name: 'choosing' });
  const [progress, setProgress] = useState<Import['progress']>();
  const stopper = useRef<AbortController>(undefined);
  const stop = (): void => stopper.current?.abort();
  useEffect(() => stop, []);

  async function choose(file: File): Promise<void> {
    setStage({ name: 'reading', percent: 0 });
    try {
      const read = await keepingAwake(() =>
        planOf(file, (part) =>
          setStage({ name: 'reading', percent: Math.floor(part * 100) }),
        ),
      );
      const plan = await againstSite(read, thisSite);
      setStage({ name: 'planned', plan, report: newReport() });
    } catch (error) {
      setStage({ name: 'choosing', error: toAppError(error) });
    }
  }

  const { run, busy, error } = useAction<Parameters<Import['start']>>(
    async (uploads, members) => {
      if (stage.name !== 'planned') return;
      const { signal } = (stopper.current = new AbortController());
      remember(note, (stage.plan.file as File).name);
      setProgress(progress ?? { done: 0, total: 0 });
      await keepingAwake(() =>
        runImport(stage.plan, thisSite, {
          uploads,
          members,
          signal,
          report: stage.report,
          onProgress: (done, total) => setProgress({ done, total }),
        }),
      ).finally(onChange);
      if (signal.aborted) return;
      remember(note, null);
      setProgress(undefined);
      setStage({ ...stage, name: 'finished' });
    },
  );

  return {
    stage,
    unfinished: String(recall(note) ?? ''),
    choose,
    start: run,
    progress,
    running: busy,
    error: progress && error,
    stop,
    reset() {
      setProgress(undefined);
      setStage({ name: 'choosing' });
    },
  };
}
