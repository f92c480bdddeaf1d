import type { z } from 'zod';
import { reading } from '@/content/books';
import { community } from '@/content/community';
import { giving } from '@/content/giving';
import { glossary } from '@/content/glossary';
import { headings } from '@/content/headings';
import { navigation } from '@/content/navigation';
import { parishes } from '@/content/parishes';
import { programs } from '@/content/programs';
import { seminary } from '@/content/seminary';
import { topics } from '@/content/topics';
import { booksSchema } from './books';
import { communitySchema } from './community';
import { givingSchema } from './giving';
import { glossarySchema } from './glossary';
import { headingsSchema } from './headings';
import { navigationSchema } from './navigation';
import { parishesIn, parishesSchema } from './parishes';
import { programsSchema } from './program-schema';
import { seminarySchema } from './seminary';
import { topicsSchema } from './topics';

/** By the name of its file in `content/`. An edit has the shape of the file, and passes the same schema. */
export const FACTS = {
  community: { schema: communitySchema, shipped: community },
  programs: { schema: programsSchema, shipped: programs },
  seminary: { schema: seminarySchema, shipped: seminary },
  books: { schema: booksSchema, shipped: reading },
  navigation: { schema: navigationSchema, shipped: navigation },
  topics: { schema: topicsSchema, shipped: topics },
  glossary: { schema: glossarySchema, shipped: glossary },
  parishes: {
    schema: parishesSchema,
    shipped: parishesIn(parishes, seminary.lists),
  },
  giving: { schema: givingSchema, shipped: giving },
  headings: { schema: headingsSchema, shipped: headings },
};

export type FactName = keyof typeof FACTS;

export type Facts = {
  [Name in FactName]: z.output<(typeof FACTS)[Name]['schema']>;
};

export const FACT_NAMES = Object.keys(FACTS) as FactName[];
