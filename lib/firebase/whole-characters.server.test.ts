import { unique } from '@/testing/people';
import { node } from '@/testing/stored';
import { readValue, updateNodes } from './nodes';

// One of the two puts every frame's end inside an emoji.
test.each(['', '.'])(
  'a long write keeps its emoji whole (%#)',
  async (start) => {
    const path = `chatState/${unique()}`;
    const text = start + '🐟'.repeat(30_000);
    await updateNodes({ [path]: text });
    const stored = await readValue(path);
    await node(path).remove();
    expect(stored === text).toBe(true);
  },
);
