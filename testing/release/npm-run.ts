import { execFile } from 'node:child_process';
import { blankSettings } from '../../local/testing/test-settings';

/** Runs a script of package.json as an operator would, with no settings but those given. */
export function npmRun(
  [script, ...args]: string[],
  settings: Record<string, string>,
) {
  const env = { ...process.env, ...blankSettings(), ...settings };
  return new Promise<{ code: unknown; output: string }>((resolve) =>
    execFile(
      'npm',
      ['run', '--silent', script, '--', ...args],
      { env, timeout: 50_000 },
      (error, stdout, stderr) =>
        resolve({ code: error ? error.code : 0, output: stdout + stderr }),
    ),
  );
}
