import { createRequire } from 'node:module';
import Runtime from 'jest-runtime';

const SHARED = /^(@?firebase|firebase-admin|next|pdf-lib|sharp|zod)(\/|$)/;

/** Loads the large packages once for all test files. The project's own modules are fresh in each. */
export default class SharedPackages extends Runtime {
  requireModule(from, name = '', ...rest) {
    return SHARED.test(name)
      ? createRequire(from)(name)
      : super.requireModule(from, name || undefined, ...rest);
  }
}
