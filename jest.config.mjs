const swc = ['@swc/jest', { jsc: { target: 'es2022' } }];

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
  // Temporal, and what pdfkit and fontkit are made of, are published only as ES modules.
  transformIgnorePatterns: [
    '/node_modules/(?!temporal-|unicode-|@noble/|(fontkit|brotli|dfa|linebreak)/)',
  ],
  moduleNameMapper: {
    '^@/(.*)$': '<rootDir>/$1',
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
        '<rootDir>/testing/warm-up.ts',
        '<rootDir>/testing/clean-up.ts',
      ],
    },
  ],
};

export default config;
