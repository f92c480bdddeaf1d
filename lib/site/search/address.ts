import type { Kind } from './kinds';

export interface Asked {
  q: string;
  kind?: Kind;
  after?: string;
}

/** The query string, which the page and the API share. */
export const queryString = ({ q, kind, after }: Asked): string =>
  `?${new URLSearchParams({ q, ...(kind && { kind }), ...(after && { after }) })}`;
