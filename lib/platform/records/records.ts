import * as z from 'zod';
import { defineNode } from './node';

/** Changes with anything that the feed shows. */
export const feedVersion = defineNode({
  name: 'feedVersion',
  schema: z.string(),
  depth: 0,
  rules: { '.read': true },
  personal: 'none',
});

export const locks = defineNode({
  name: 'locks',
  schema: z.object({}),
  personal: 'none',
  passing: true,
});

/** How far an account's deletion has read each node that it must scan. */
export const deletions = defineNode({
  name: 'deletions',
  schema: z.unknown(),
  personal: [{ by: '.key', export: false, erase: 'delete' }],
});

/** The records that `npm run import` has added, so that it does not bring back what was since deleted. */
export const ledger = defineNode({
  name: 'imported',
  schema: z.string(),
  personal: 'none',
});
