import { textSaveSchema } from '../lib/features/library/schema';
import { storeText } from '../lib/features/library/server';
import { SAMPLE, SAMPLE_TEXT } from '../lib/site/getting-started/sample-names';

const TEXT = `This is a sample, written for this site. It is not scripture, and it is not old.

# The lamp

1. A lamp was left in a window, and nobody in the house knew who had lit it.

2. One said, “It is for us to read by.” Another said, “It is for whoever is still on the road.” The lamp gave light to both.

3. Trim the wick,
    and the flame stands up.
Trim it too often,
    and you sit in the dark.

# The road

4. A traveller asked how far it was. The keeper of the [house] said, “You have seen the window. The rest is walking.”[^1]

5. When morning came they forgot to put it out, and it burned on, unseen, in the greater light.

[^1] Square brackets show where an editor has supplied a lost word.
`;

export async function addSampleText(): Promise<void> {
  const text = textSaveSchema.parse({
    title: SAMPLE_TEXT,
    names: ['Lamp'],
    credit: 'A sample, to show how a text is divided and cited.',
    text: TEXT,
  });
  await storeText(SAMPLE, text, () => []);
}
