const swc = ['@swc/jest', { jsc: { target: 'es2022' } }];

/** The beginnings of the names of packages that are published only as ES modules. */
const ES_MODULES = [
  'temporal-',
  // pdfkit and fontkit
  'unicode-|@noble/|(fontkit|brotli|dfa|linebreak)/',
  // remark and rehype
  'unified|remark-|rehype-|micromark|mdast-|hast|unist-|vfile|estree-util-',
  'bail|trough|devlop|zwitch|ccount|longest-streak|markdown-table|is-plain-obj',
  'trim-|[\\w-]*entities|decode-named-|property-information|\\w+-separated-',
  'html-void-|web-namespaces|parse5|@ungap/|escape-string-regexp',
  'is-(decimal|hexadecimal|alpha)|character-reference-',
  // web-push
  'web-push|https-proxy-agent|agent-base|proxy-agent-',
  // music-metadata
  'music-metadata|strtok3|token-types|file-type|uint8array-|win-guid',
  '@tokenizer/|@borewit/|media-typer/dist/',
];

const shared = {
  testEnvironment: '<rootDir>/testing/one-realm.mjs',
  runtime: '<rootDir>/testing/shared-packages.mjs',
  roots: ['app', 'content', 'lib', 'local', 'scripts'].map(
    (folder) => `<rootDir>/${folder}`,
  ),
  transform: {
    '^.+\\.(ts|mjs)$': swc,
    '/node_modules/.+\\.js$': swc,
  },
  transformIgnorePatterns: [`/node_modules/(?!${ES_MODULES.join('|')})`],
  moduleNameMapper: {
    '^@/components/search/page-texts$': '<rootDir>/testing/page-texts.ts',
    '^@/(.*)$': '<rootDir>/$1',
    // These offer nothing to `require`, which is how Jest asks.
    '^music-metadata$': '<rootDir>/node_modules/music-metadata/lib/core.js',
    '^file-type$': '<rootDir>/node_modules/file-type/core.js',
    // music-metadata takes a default export from its own copy, which only Node's loader supplies.
    '^content-type$': '<rootDir>/node_modules/content-type/index.js',
    '^server-only$': '<rootDir>/node_modules/server-only/empty.js',
  },
};

const config = {
  testTimeout: 60_000,
  // The server tests share one backend, and some change what the whole site does.
  maxWorkers: 1,
  projects: [
    {
      ...shared,
      displayName: 'unit',
      testMatch: ['**/*.test.ts'],
      testPathIgnorePatterns: ['[./](server|rules)\\.test\\.ts$'],
    },
    {
      ...shared,
      displayName: 'server',
      testRegex: '[./](server|rules)\\.test\\.ts$',
      globalSetup: '<rootDir>/testing/start-backend.mjs',
      globalTeardown: '<rootDir>/testing/stop-backend.mjs',
      setupFilesAfterEnv: [
        '<rootDir>/testing/begin-empty.ts',
        '<rootDir>/testing/clean-up.ts',
      ],
    },
  ],
};

export default config;
