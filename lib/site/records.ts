import type { Job } from '@/lib/platform/jobs/job';
import type { Counter } from '@/lib/platform/rate-limit/server';
import type { Collection } from '@/lib/platform/records/collection';
import type { Folder } from '@/lib/platform/records/folder';
import type { NodeStore } from '@/lib/platform/records/node';
import * as declared from './declared';

type Kind = Collection | NodeStore | Folder | Counter | Job;

const KINDS = Object.values(declared)
  .flatMap((module): Kind[] => Object.values(module))
  .sort((a, b) => (a.name < b.name ? -1 : 1));

export const COLLECTIONS = KINDS.filter((kind) => kind.type === 'collection');
export const NODES = KINDS.filter((kind) => kind.type === 'node');
export const FOLDERS = KINDS.filter((kind) => kind.type === 'folder');
export const JOBS = KINDS.filter((kind) => kind.type === 'job');

/** Where one person's data lies. The download and the deletion both go by this, so neither can miss what the other finds. */
export const HOLDINGS = KINDS.flatMap((kind) =>
  kind.type === 'job' ? [] : kind.holdings,
);
