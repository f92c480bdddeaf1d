// Plain JavaScript, because Next loads it as it is: see `cacheHandler` in next.config.mjs.
import { createHash } from 'node:crypto';
import { LRUCache } from 'lru-cache';

/**
 * @typedef {{ html?: string, headers?: object, rscData?: Buffer, body?: Buffer, segmentData?: Map<string, Buffer> }} Drawn
 * @typedef {{ lastModified?: number, value?: Drawn | null, cacheControl?: object }} Entry
 */

const MOST_BYTES = 50 * 2 ** 20;
const BYTES_AN_ENTRY = 2_000;

/** @param {Entry} entry */
function sizeOf({ value }) {
  const parts = [
    value?.html,
    value?.rscData,
    value?.body,
    ...(value?.segmentData?.values() ?? []),
  ];
  return parts.reduce((sum, part) => sum + (part?.length ?? 0), BYTES_AN_ENTRY);
}

/** @param {Drawn | null} drawn */
function tagged(drawn) {
  if (!drawn?.html) return drawn;
  const etag = `W/"${createHash('sha1').update(drawn.html).digest('base64url')}"`;
  return { ...drawn, headers: { ...drawn.headers, etag } };
}

// Next and each bundle have their own copy of this module.
/** @type {{ pageCache?: { kept: boolean, pages: LRUCache<string, Entry> } }} */
const shared = /** @type {object} */ (globalThis);
const state = (shared.pageCache ??= {
  kept: false,
  pages: new LRUCache({ maxSize: MOST_BYTES, sizeCalculation: sizeOf }),
});

/** Call once this server has read the owner's edits. Until then a page may show a default in place of one. */
export function keepPages() {
  state.kept = true;
}

export const arePagesKept = () => state.kept;

/** Pages that are being drawn at this moment go too. */
export function dropPages() {
  state.pages.clear();
}

/** Unlike Next's own cache, it never serves the build's copy of a page, which was drawn with no edits. */
export default class PageCache {
  /** @param {string} key */
  async get(key) {
    const entry = state.pages.get(key);
    // An empty entry stands for a page that is about to be drawn.
    if (!entry && state.kept) state.pages.set(key, {});
    return entry?.lastModified ? entry : null;
  }

  /**
   * @param {string} key
   * @param {Drawn | null} value
   * @param {{ cacheControl?: object }} context
   */
  async set(key, value, { cacheControl }) {
    if (state.pages.has(key))
      state.pages.set(key, {
        value: tagged(value),
        cacheControl,
        lastModified: Date.now(),
      });
  }

  async revalidateTag() {
    dropPages();
  }

  resetRequestCache() {}
}
