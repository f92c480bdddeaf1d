export const RETIRED_DAYS = 90;

/** What administrators are shown. `server` is a host's name, and null when there is none. */
export interface MailStatus {
  server: string | null;
  from: string | null;
  /** The local mail server is catching it all. */
  caught: boolean;
  /** In the last 24 hours. */
  sent: number;
  cap: { all: number; lists: number } | null;
  /** Counts stop at a page's worth. */
  retired: number;
}
