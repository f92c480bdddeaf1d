import { spawn } from 'node:child_process';
import { once } from 'node:events';

export interface Stage {
  title: string;
  /** The arguments of `node`. */
  args: string[];
  env?: Record<string, string>;
}

export interface Outcome {
  title: string;
  seconds: number;
  passed: boolean;
}

/**
 * Runs the stages in their order, so many at a time. Side by side, each one's output is held until
 * it ends. A failure stops no other stage, and an interruption stops them all.
 */
export async function runStages(
  stages: Stage[],
  atOnce: number,
): Promise<Outcome[]> {
  const waiting = [...stages];
  const outcomes: Outcome[] = [];
  async function takeTurns(): Promise<void> {
    for (let stage; (stage = waiting.shift());)
      outcomes.push(await runStage(stage, atOnce > 1));
  }
  await Promise.all(Array.from({ length: atOnce }, takeTurns));
  return outcomes;
}

async function runStage(
  { title, args, env }: Stage,
  hold: boolean,
): Promise<Outcome> {
  console.log(`${title}…`);
  const started = Date.now();
  const child = spawn(process.execPath, args, {
    stdio: hold ? 'pipe' : 'inherit',
    env: { ...process.env, ...env },
  });
  const held: Buffer[] = [];
  for (const stream of [child.stdout, child.stderr])
    stream?.on('data', (bytes: Buffer) => held.push(bytes));

  let interrupted = false;
  function interrupt(): void {
    interrupted = true;
    // The test runners clean up after themselves on this signal.
    child.kill('SIGINT');
  }
  process.on('SIGTERM', interrupt);
  const [code] = await once(child, 'close');
  process.off('SIGTERM', interrupt);
  if (interrupted) throw new Error('Interrupted.');

  const seconds = Math.round((Date.now() - started) / 1000);
  const passed = code === 0;
  const verdict = `${title} ${passed ? 'passed' : 'FAILED'} in ${seconds} s`;
  console.log(`\n=== ${verdict}\n${Buffer.concat(held)}`);
  return { title, seconds, passed };
}

export function printTimes(outcomes: Outcome[]): void {
  for (const { title, seconds, passed } of outcomes)
    console.log(
      `${String(seconds).padStart(5)} s  ${title}${passed ? '' : ' (FAILED)'}`,
    );
}
