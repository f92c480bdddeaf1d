import { initialEnv } from '@next/env';
import { chooseFirestore } from '../../local/firestore/choose';
import {
  blankSettings,
  runningServices,
} from '../../local/testing/test-settings';
import { installChromeIfMissing, playwrightCli } from '../chrome';
import { printTimes, runStages, type Stage } from '../stages';

/** Each stage spends some of its time waiting, so it takes three to keep two cores busy. */
const AT_ONCE = 3;

/** These test nothing that Firestore does. Every other server test runs on both Firestores. */
const ON_ONE_FIRESTORE = [
  '/(?!closed)[\\w-]+\\.rules\\.test',
  'lib/features/pictures/(formats|storing)\\.',
  'lib/firebase/(reconnecting|whole-characters)\\.',
  'lib/platform/rate-limit/',
];

const STATIC_CHECKS = ['lint', 'typecheck', 'format:check', 'knip'];

/**
 * Runs every test. `all` adds the static checks, and `jest` or `e2e` runs one half, which is given
 * the remaining arguments.
 */
export async function run([part, ...args]: string[]): Promise<void> {
  if (part !== undefined && !['all', 'jest', 'e2e'].includes(part)) {
    throw new Error(
      'Use "npm test", "npm test -- all", "npm test -- jest [arguments]" or "npm test -- e2e [arguments]".',
    );
  }
  const { CHROME_PATH = '', LOCAL_FIRESTORE = '' } = process.env;
  // Emulators named in a settings file hold somebody's data; those in the shell are for this run.
  Object.assign(process.env, blankSettings(), runningServices(initialEnv), {
    CHROME_PATH,
    LOCAL_FIRESTORE,
  });

  if (part !== 'jest') installChromeIfMissing('shell');
  const first = [
    ...(part === 'e2e' ? [] : jestPasses(args)),
    ...(part === 'all' ? STATIC_CHECKS.map(npmScript) : []),
  ];
  const outcomes = await runStages(first, AT_ONCE);
  if (part !== 'jest') {
    const playwright = [playwrightCli(), 'test', ...args];
    outcomes.push(
      ...(await runStages([{ title: 'Browser tests', args: playwright }], 1)),
    );
  }
  printTimes(outcomes);
  if (outcomes.some(({ passed }) => !passed)) throw new Error('It failed.');
}

/** The longest first. */
function jestPasses(args: string[]): Stage[] {
  const jest = [require.resolve('jest/bin/jest'), ...args];
  // Arguments may select tests that belong to another pass.
  if (args.length > 0) jest.push('--passWithNoTests');
  const pass = (
    title: string,
    LOCAL_FIRESTORE: string,
    ...options: string[]
  ): Stage => ({
    title,
    args: [...jest, '--selectProjects', ...options],
    env: { LOCAL_FIRESTORE },
  });

  const passes = [
    pass('Server tests', 'built-in', 'server'),
    pass('Unit tests', 'built-in', 'unit'),
  ];
  if (chooseFirestore().kind !== 'google') return passes;
  const title = "Server tests on Google's Firestore emulator";
  const leftOut = ['--testPathIgnorePatterns', ...ON_ONE_FIRESTORE];
  return [pass(title, 'google', 'server', ...leftOut), ...passes];
}

function npmScript(name: string): Stage {
  const npm = process.env.npm_execpath;
  if (!npm) throw new Error('Run this as "npm test -- all".');
  return { title: `npm run ${name}`, args: [npm, 'run', '--silent', name] };
}
