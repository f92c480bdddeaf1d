import { initialEnv } from '@next/env';
import { chooseFirestore } from '../../local/firestore/choose';
import {
  blankSettings,
  runningServices,
} from '../../local/testing/test-settings';
import { installChromeIfMissing, playwrightCli } from '../chrome';
import { installOtherBrowsers } from '../other-browsers';
import { printTimes, runStages, type Stage } from '../stages';

/** Each stage spends some of its time waiting, so it takes three to keep two cores busy. */
const AT_ONCE = 3;

/**
 * Where Google's Firestore emulator is installed, these run on that too: the one module through which all the
 * rest reach Firestore, those that lean on its transactions and races, and its rules.
 */
const ON_GOOGLES = [
  'lib/platform/records/',
  'lib/features/studies/teaching',
  'lib/features/profiles/handles',
  'lib/firebase/rules/closed',
];

const BUILDS = {
  title: 'Builds',
  args: ['--import', 'tsx', 'e2e/build-ahead.ts'],
};

const STATIC_CHECKS = ['lint', 'typecheck', 'format:check', 'knip'];

const PARTS = ['all', 'thorough', 'jest', 'e2e'];

/**
 * Runs the tests. `all` adds the static checks, WebKit and Firefox. `thorough` is `all` with every case of every sweep,
 * and the journeys that are tagged for it.
 * `jest` or `e2e` runs one half, which is given the remaining arguments.
 */
export async function run([part, ...args]: string[]): Promise<void> {
  if (part !== undefined && !PARTS.includes(part)) {
    throw new Error(
      'Use "npm test", "npm test -- all", "npm test -- thorough", "npm test -- jest [arguments]" or "npm test -- e2e [arguments]".',
    );
  }
  const all = part === 'all' || part === 'thorough';
  if (part === 'thorough') process.env.THOROUGH = 'on';
  const { CHROME_PATH = '', LOCAL_FIRESTORE = '' } = process.env;
  // Emulators named in a settings file hold somebody's data; those in the shell are for this run.
  Object.assign(process.env, blankSettings(), runningServices(initialEnv), {
    CHROME_PATH,
    LOCAL_FIRESTORE,
  });

  if (part !== 'jest') installChromeIfMissing('shell');
  if (all) installOtherBrowsers();
  const first = [
    ...(part === 'e2e' ? [] : jestPasses(args)),
    ...(part === 'jest' || part === 'e2e' ? [] : [BUILDS]),
    ...(all ? STATIC_CHECKS.map(npmScript) : []),
  ];
  const outcomes = await runStages(first, AT_ONCE);
  if (part !== 'jest') {
    const playwright = [playwrightCli(), 'test', ...args];
    if (!part || part === 'all') playwright.push('--grep-invert=@thorough');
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

  // In one piece these would still be running long after all the other stages.
  const inHalves = (title: string, firestore: string): Stage[] =>
    args.length > 0
      ? [pass(title, firestore, 'server')]
      : ['1/2', '2/2'].map((half) =>
          pass(`${title}, ${half}`, firestore, 'server', `--shard=${half}`),
        );

  const passes = [
    ...inHalves('Server tests', 'built-in'),
    pass('Unit tests', 'built-in', 'unit'),
  ];
  if (chooseFirestore().kind !== 'google') return passes;
  const title = "Server tests on Google's Firestore emulator";
  // Tests that are asked for by name run on both.
  return process.env.THOROUGH || args.length > 0
    ? [...inHalves(title, 'google'), ...passes]
    : [
        ...passes,
        pass(title, 'google', 'server', '--testPathPatterns', ...ON_GOOGLES),
      ];
}

function npmScript(name: string): Stage {
  const npm = process.env.npm_execpath;
  if (!npm) throw new Error('Run this as "npm test -- all".');
  return { title: `npm run ${name}`, args: [npm, 'run', '--silent', name] };
}
