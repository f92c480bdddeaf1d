import { defineCounter } from '@/lib/platform/rate-limit/server';
import { defineNode } from '@/lib/platform/records/node';
import { NOBODY } from '@/lib/platform/records/personal';
import { announcementSchema, bannerSchema } from './schema';

/** They are the church's words, so they outlast their writer's account. */
export const announcements = defineNode({
  name: 'announcements',
  schema: announcementSchema,
  indexes: ['sortKey', 'newsKey'],
  personal: [
    { by: 'by', export: 'announcements', erase: () => ({ by: NOBODY }) },
  ],
});

/** By audience, so that a public page never reads the members' one. */
export const banners = defineNode({
  name: 'banners',
  schema: bannerSchema,
  personal: 'none',
});

export const testTurns = defineCounter({
  name: 'announcementTests',
  perHour: 20,
  allows: 'send yourself # tests',
  personal: [{ by: '.key', export: false, erase: 'delete' }],
});
