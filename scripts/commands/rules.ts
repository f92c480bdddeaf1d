import { format } from 'prettier';
import { writeFileSync } from 'node:fs';
import { readArguments } from '../operator/arguments';
import { GENERATED } from '../rules/generate';

/** Writes the database's rules and Firestore's indexes from the declared records. */
export async function run(args: string[]): Promise<void> {
  readArguments(args, { usage: 'npm run rules' });
  for (const [filepath, contents] of Object.entries(GENERATED)) {
    writeFileSync(
      filepath,
      await format(JSON.stringify(contents, null, 2), { filepath }),
    );
    console.log(`Wrote ${filepath}.`);
  }
}
