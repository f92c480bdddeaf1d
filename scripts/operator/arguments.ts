import path from 'node:path';

interface Usage<Flag extends string> {
  /** How the command is typed. */
  usage: string;
  takesPath?: boolean;
  flags?: Flag[];
  /** Options that take a value, as `--name value` or `--name=value`. Each may be repeated. */
  options?: Flag[];
}

/** Options of npm's own that it keeps for itself when the `--` before them is forgotten. */
const KEPT_BY_NPM: Record<string, string> = {
  '--dry-run': 'npm_config_dry_run',
  '--deployed': 'npm_config_deployed',
};

interface Arguments<Flag> {
  target: string;
  has: (flag: Flag) => boolean;
  valuesOf: (option: Flag) => string[];
}

/** A path that was typed, from the folder in which it was. */
export const typedPath = (typed: string): string =>
  path.resolve(process.env.INIT_CWD ?? '', typed);

export function readArguments<Flag extends string = never>(
  typed: string[],
  { usage, takesPath = false, flags = [], options = [] }: Usage<Flag>,
): Arguments<Flag> {
  const args: string[] = [];
  const values: [option: string, value: string][] = [];
  for (const rest = [...typed]; rest.length > 0;) {
    const arg = rest.shift() ?? '';
    const [name = '', joined] = arg.split(/=(.*)/s);
    if (!options.includes(name as Flag)) {
      args.push(arg);
      continue;
    }
    const value = joined ?? rest.shift();
    if (!value || value.startsWith('--'))
      throw new Error(`${name} needs a value. Usage: ${usage}`);
    values.push([name, value]);
  }

  const given = [
    ...args.filter((arg) => arg.startsWith('-')),
    ...Object.entries(KEPT_BY_NPM).flatMap(([flag, variable]) =>
      process.env[variable] === 'true' ? flag : [],
    ),
  ];
  const unknown = given.find((flag) => !flags.includes(flag as Flag));
  if (unknown) throw new Error(`Unknown option ${unknown}. Usage: ${usage}`);

  const paths = args.filter((arg) => arg && !arg.startsWith('-'));
  if (paths.length !== Number(takesPath)) {
    const hint =
      takesPath && paths.length > 1
        ? '\nPut quotation marks round a name that has spaces in it.'
        : '';
    throw new Error(`Usage: ${usage}${hint}`);
  }
  return {
    target: typedPath(paths[0] ?? ''),
    has: (flag) => given.includes(flag),
    valuesOf: (option) =>
      values.flatMap(([name, value]) => (name === option ? value : [])),
  };
}
