import type { FactName } from '@/lib/platform/content/facts';
import { hasRole, type Role } from '@/lib/platform/identity/schema';
import type { FactForm, Labelled } from '../field';
import { community } from './community';
import { giving } from './giving';
import { headings } from './headings';
import { navigation } from './navigation';
import { parishes } from './parishes';
import { programs } from './programs';
import { books, glossary, topics } from './reading';
import { seminary } from './seminary';

/** In the order in which Administration lists them. */
export const FORMS: Record<FactName, FactForm> = {
  community,
  parishes,
  giving,
  programs,
  seminary,
  books,
  topics,
  glossary,
  headings,
  navigation,
};

export const isFactName = (name: string): name is FactName =>
  Object.hasOwn(FORMS, name);

/** For someone who may edit the site. */
export const mayChange = (
  member: { role: Role },
  { adminOnly }: Labelled,
): boolean => !adminOnly || hasRole(member, 'admin');
