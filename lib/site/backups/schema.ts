export interface KeptBackup {
  /** When it began, in UTC, as in `2027-03-01-0900`. */
  name: string;
  at: number;
  accounts: number;
  /** Of both databases. */
  records: number;
  files: number;
}

export interface Backups {
  /** Newest first. Each has been read back. */
  kept: KeptBackup[];
  /** What is wrong, in plain words, or else empty. */
  trouble: string;
  underWay: boolean;
  /** False on the local backend, which keeps only the latest. */
  keepsHistory: boolean;
}

/** In the church's time zone. */
export const BACKUP_HOUR = 3;

/** For how many days every backup is kept, the first of each week, and the first of each month. The privacy page relies on the last. */
export const KEPT_DAYS = { every: 7, weekly: 35, monthly: 90 };

export const BACKUPS_PATH = '/api/admin/backups';
