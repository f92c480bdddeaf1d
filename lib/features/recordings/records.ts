import { defineFolder } from '@/lib/platform/records/folder';

export const recordings = defineFolder({
  name: 'recordings',
  personal: [{ by: '.key', export: 'files', erase: 'delete' }],
});
