import * as z from 'zod';
import { defineNode } from '@/lib/platform/records/node';
import { allow, OWN } from '@/lib/platform/records/rules';
import { memberSchema } from './schema';

export const members = defineNode({
  name: 'members',
  schema: memberSchema,
  indexes: ['role', 'status'],
  rules: { $uid: { '.read': allow(OWN) } },
  personal: [{ by: '.key', export: 'membership', erase: 'delete' }],
});

export const siteSettings = defineNode({
  name: 'siteSettings',
  schema: z.boolean(),
  personal: 'none',
});

/** By the hash of an address whose account was deleted while suspended. It must outlast that account. */
export const barredEmails = defineNode({
  name: 'barredEmails',
  schema: z.literal(true),
  personal: 'none',
});

/** `{uid}/{request}`: until when that request may be writing. */
export const writing = defineNode({
  name: 'writing',
  schema: z.number(),
  depth: 2,
  personal: [{ by: '.key', export: false, erase: 'delete' }],
  passing: true,
});
