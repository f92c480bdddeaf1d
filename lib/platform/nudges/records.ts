import * as z from 'zod';
import { defineNode } from '@/lib/platform/records/node';
import {
  ACTIVE,
  all,
  allow,
  either,
  memberField,
} from '@/lib/platform/records/rules';
import { STAFF } from './schema';

const hasRole = (role: string): string =>
  `${memberField('role')} === '${role}'`;
const FOR_STAFF = all(
  `$name === '${STAFF}'`,
  ACTIVE,
  either(hasRole('faculty'), hasRole('admin')),
);

export const nudges = defineNode({
  name: 'nudges',
  schema: z.string(),
  rules: {
    $name: { '.read': allow(either('auth.uid === $name', `(${FOR_STAFF})`)) },
  },
  personal: [{ by: '.key', export: 'nudges', erase: 'delete' }],
});
