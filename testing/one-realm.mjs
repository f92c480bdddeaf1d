import vm from 'node:vm';
import { TestEnvironment } from 'jest-environment-node';

/** Each test file runs its modules afresh, but need not compile them again. */
const compiled = new Map();

/**
 * Runs a test file among Node's own globals, as the site runs. The packages that
 * shared-packages.mjs loads would not recognise the promises and dates of a sandbox.
 */
export default class OneRealm extends TestEnvironment {
  #sandbox = this.global;
  #globals = new Set(Reflect.ownKeys(globalThis));
  #variables = { ...process.env };
  #before = { console, Date, exit: process.exit, compile: vm.compileFunction };

  constructor(config, context) {
    super(config, context);
    this.global = globalThis;
    this.moduleMocker = new this.moduleMocker.constructor(globalThis);
    this.fakeTimersModern = new this.fakeTimersModern.constructor({
      config: config.projectConfig,
      global: globalThis,
    });
    // Jest insists on a context, and Node has no handle for its own.
    vm.compileFunction = (code, parameters, options) => {
      const known = compiled.get(options.filename);
      if (known?.code === code) return known.run;
      const run = this.#before.compile(code, parameters, {
        ...options,
        parsingContext: undefined,
      });
      compiled.set(options.filename, { code, run });
      return run;
    };
  }

  /** The next file finds the globals and the environment as this one did. */
  async teardown() {
    this.global = this.#sandbox;
    await super.teardown();
    vm.compileFunction = this.#before.compile;
    process.exit = this.#before.exit;
    globalThis.console = this.#before.console;
    globalThis.Date = this.#before.Date;
    for (const key of Reflect.ownKeys(globalThis))
      if (!this.#globals.has(key)) Reflect.deleteProperty(globalThis, key);
    for (const name of Object.keys(process.env))
      if (!(name in this.#variables)) delete process.env[name];
    Object.assign(process.env, this.#variables);
  }
}
