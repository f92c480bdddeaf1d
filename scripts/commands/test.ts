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

// Where Google's Firestore emulator is installed, a server test runs on that, as the nearer to production.

/** These test nothing that Firestore does, so the lighter one serves. */
const ON_BUILT_IN = [
  '/(?!closed)[\\w-]+\\.rules\\.test',
  'lib/features/pictures/(formats|storing)\\.',
  'lib/firebase/(accounts|reconnecting|whole-characters)\\.',
  'lib/platform/rate-limit/',
];

/** The one module through which all the rest reach Firestore, and those that lean on its transactions and races. */
const ON_BOTH = [
  'lib/platform/records/',
  'lib/features/studies/teaching',
  'lib/features/profiles/handles',
  'lib/site/jobs/sweep',
];

const BUILDS = {
  title: 'Builds',
  args: ['--import', 'tsx', 'e2e/build-ahead.ts'],
};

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
    ...(part === 'jest' || part === 'e2e' ? [] : [BUILDS]),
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

  const unit = pass('Unit tests', 'built-in', 'unit');
  if (chooseFirestore().kind !== 'google')
    return [pass('Server tests', 'built-in', 'server'), unit];
  // Tests that are asked for by name run on both.
  const only = (flag: string, patterns: string[]): string[] =>
    args.length > 0 ? [] : [flag, ...patterns];
  return [
    // In one piece these would still be running long after all the other stages.
    ...['1/2', '2/2'].map((half) =>
      pass(
        `Server tests on Google's Firestore emulator, ${half}`,
        'google',
        'server',
        `--shard=${half}`,
        ...only('--testPathIgnorePatterns', ON_BUILT_IN),
      ),
    ),
    unit,
    pass(
      'Server tests on the built-in Firestore',
      'built-in',
      'server',
      ...only('--testPathPatterns', [...ON_BUILT_IN, ...ON_BOTH]),
    ),
  ];
}

function npmScript(name: string): Stage {
  const npm = process.env.npm_execpath;
  if (!npm) throw new Error('Run this as "npm test -- all".');
  return { title: `npm run ${name}`, args: [npm, 'run', '--silent', name] };
}
