import nextVitals from 'eslint-config-next/core-web-vitals';
import nextTypeScript from 'eslint-config-next/typescript';
import { defineConfig, globalIgnores } from 'eslint/config';
import { readdirSync } from 'node:fs';
import { noCircles } from './scripts/no-circles.mjs';

const TESTS = ['**/*.test.ts', '**/testing/**', 'e2e/**'];
const PRODUCT = ['app/**', 'components/**', 'content/**', 'lib/**'];

/** Each imports only from those before it. */
const LAYERS = [
  'content',
  'lib/shared',
  'lib/firebase',
  'lib/platform',
  'lib/features',
  'lib/site',
  'components',
  'app',
  'local',
  'scripts',
  'testing',
  'e2e',
];

/** Likewise. A folder that is not listed comes last. */
const PLATFORM = [
  'config',
  'browser',
  'typeface',
  'prose',
  'cache',
  'records',
  'content',
  'library',
  'identity',
  'nudges',
  'rate-limit',
  'jobs',
  'audit',
  'mail',
  'push',
  'notices',
  'http',
];

/** The only features that import another. Each names only those that are above it here, or not here at all. */
const FEATURE_IMPORTS = {
  chat: ['pictures'],
  profiles: ['chat', 'pictures', 'presence'],
  members: ['profiles'],
  editor: ['pictures'],
  documents: ['pictures'],
  facts: ['pictures'],
  blog: ['pictures', 'profiles', 'recordings'],
  pages: ['history', 'pictures'],
  wordpress: ['blog', 'pages', 'pictures'],
  prayer: ['clergy'],
  credentials: ['clergy', 'pictures'],
  studies: ['credentials'],
  tuition: ['credentials', 'studies'],
  parishes: ['clergy', 'profiles'],
  announcements: ['blog', 'followers', 'pictures'],
  gatherings: ['events'],
  library: ['blog', 'documents'],
  rooms: ['chat', 'pictures', 'profiles'],
  conversations: ['chat', 'clergy', 'rooms'],
  mentions: ['chat', 'conversations', 'pictures', 'profiles', 'rooms'],
  lessons: ['pages', 'recordings', 'studies'],
  classes: ['chat', 'events', 'gatherings', 'lessons', 'rooms', 'studies'],
  mentoring: ['classes', 'lessons', 'studies'],
  comments: ['blog', 'conversations', 'profiles'],
  reports: ['blog', 'chat', 'comments', 'pictures', 'prayer'],
};

Object.entries(FEATURE_IMPORTS).forEach(([name, imports], at, all) => {
  if (all.slice(at).some(([later]) => imports.includes(later)))
    throw new Error(`FEATURE_IMPORTS: ${name} could close a circle.`);
});

const foldersIn = (folder) => readdirSync(new URL(folder, import.meta.url));

const zone = (target, from, except) => ({
  target,
  from,
  except,
  message: 'Imports run one way. See docs/architecture.md.',
});

const ZONES = [
  ...LAYERS.slice(0, -1).map((layer, at) => zone(layer, LAYERS.slice(at + 1))),
  zone(['app', 'components'], 'lib/firebase'),
  ...PLATFORM.map((name, at) =>
    zone(`lib/platform/${name}`, 'lib/platform', PLATFORM.slice(0, at + 1)),
  ),
  ...foldersIn('lib/features').map((name) =>
    zone(`lib/features/${name}`, 'lib/features', [
      name,
      ...(FEATURE_IMPORTS[name] ?? []),
    ]),
  ),
];

export default defineConfig([
  globalIgnores(['.next', '.builds', '.data', '.test-output', 'next-env.d.ts']),
  ...nextVitals,
  ...nextTypeScript,
  {
    rules: {
      // Pictures are sized once, on upload, and App Hosting has Next's optimiser off.
      '@next/next/no-img-element': 'off',
      '@typescript-eslint/no-unused-vars': [
        'error',
        { argsIgnorePattern: '^_', ignoreRestSiblings: true },
      ],
      eqeqeq: 'error',
    },
  },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: TESTS,
    rules: { '@typescript-eslint/explicit-module-boundary-types': 'error' },
  },
  {
    ignores: TESTS,
    plugins: { site: { rules: { 'no-circles': noCircles } } },
    rules: {
      'import/no-restricted-paths': ['error', { zones: ZONES }],
      'site/no-circles': 'error',
    },
  },
  {
    files: PRODUCT,
    ignores: [...TESTS, 'lib/firebase/**'],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          paths: [
            {
              name: 'react',
              importNames: ['lazy'],
              message: 'Use lazyPart, which survives a failed download.',
            },
          ],
          patterns: [
            {
              regex: '^(@firebase|firebase|firebase-admin)(/|$)',
              message: 'Only lib/firebase talks to the SDKs.',
            },
          ],
        },
      ],
    },
  },
]);
