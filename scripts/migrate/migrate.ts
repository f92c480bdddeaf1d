import { renewIndex } from '../../lib/site/search/upkeep';
import { progress, quoted } from '../operator/progress';
import { describeNeeds, survey } from './survey';

export async function migrate(dryRun: boolean): Promise<void> {
  const { needs, faults } = await survey();
  for (const { noun, key, reason } of faults)
    console.log(`Left ${noun} ${quoted(key)} as it is: ${reason}.`);
  if (needs.length === 0) return console.log('Nothing needs migrating.');

  if (dryRun) {
    for (const { noun, key, lacks } of needs)
      console.log(`Would give ${noun} ${quoted(key)} ${lacks}.`);
    console.log(
      `Dry run: ${describeNeeds(needs)} to migrate. Nothing was written.`,
    );
    return;
  }

  const advance = progress('records migrated', needs.length);
  for (const { noun, key, meet } of needs) {
    await meet().catch((error: Error) => {
      throw new Error(
        `Stopped at ${noun} ${quoted(key)}: ${error.message}\nRun the command again to finish.`,
      );
    });
    advance();
  }
  await renewIndex();
  console.log(`Migrated ${describeNeeds(needs)}.`);
}
