import createMDX from '@next/mdx';
import { fileURLToPath } from 'node:url';
import { securityHeaders } from './lib/platform/config/security-headers.mjs';
import { UNDECODABLE_PATH } from './lib/platform/config/undecodable-path.mjs';

const webAppConfig = process.env.FIREBASE_WEBAPP_CONFIG?.trim() ?? '';

/** WordPress's `?p=123`, which app/[...path] looks up. The home page itself stays static. */
const OLD_NUMBER = {
  has: [
    { type: /** @type {const} */ ('query'), key: 'p', value: '(?<p>\\d+)' },
  ],
  destination: '/moved/:p',
};

/** @type {import('next').NextConfig} */
const config = {
  distDir: process.env.BUILD_DIR || '.next',
  agentRules: false,
  poweredByHeader: false,
  // Next would hash a cached page anew for each request. The page cache tags it once, for the CDN.
  generateEtags: false,
  // `npm run typecheck` does this; a build that repeats it is twice as slow.
  typescript: { ignoreBuildErrors: true, tsconfigPath: 'app/tsconfig.json' },
  env: {
    BUILT_FOR: webAppConfig ? 'firebase' : 'local',
    BUILT_WEBAPP_CONFIG: webAppConfig,
    BUILT_SITE_URL: process.env.SITE_URL ?? '',
  },
  // No longer than any page's `revalidate`, or Next would draw a stale page again after it has answered,
  // when the server has no processor. The CDN adds as much again.
  expireTime: 30,
  cacheHandler: fileURLToPath(
    new URL('./lib/platform/cache/page-cache.mjs', import.meta.url),
  ),
  // A title is read from the backend. Streamed, it would land outside the head.
  htmlLimitedBots: /.*/,
  // These read their own files, which a bundle would leave behind.
  serverExternalPackages: ['fontkit', 'pdfkit'],
  outputFileTracingIncludes: {
    '/**': [
      './node_modules/@fontsource/*/files/*-400-normal.woff',
      './content/pages/*.mdx',
    ],
  },
  turbopack: {
    // A module keeps every export that any page uses, and the editors' forms use all of zod's core.
    // With a copy of its own, zod/mini brings the chat 5 kB less.
    resolveAlias: { 'zod/mini': { browser: 'zod-apart/mini' } },
  },
  experimental: {
    // With `agentRules`, this keeps `next dev` from writing files into the checkout.
    agentUpgrade: false,
    // A built server never reads them, and they are half of what a build writes.
    turbopackSourceMaps: process.env.NODE_ENV === 'development',
    // Seconds that a tab keeps a page that it has shown.
    staleTimes: { static: 30 },
  },
  headers: async () => [
    ...securityHeaders(webAppConfig, process.env.NODE_ENV === 'development'),
    // A browser would keep a moved page's redirect for ever, and loop once it moved back. A CDN goes by s-maxage.
    ...['/:page([a-z0-9-]+)', '/seminary/:page'].map((source) => ({
      source,
      headers: [{ key: 'Expires', value: new Date(0).toUTCString() }],
    })),
  ],
  redirects: async () => [
    {
      source: '/seminary/degreeprograms',
      destination: '/seminary/degree-programs',
      permanent: true,
    },
    {
      source: '/seminary/certificateprograms',
      destination: '/seminary/certificate-programs',
      permanent: true,
    },
  ],
  rewrites: async () => ({
    beforeFiles: [
      { source: '/', ...OLD_NUMBER },
      {
        source: '/',
        ...OLD_NUMBER,
        has: OLD_NUMBER.has.map((query) => ({ ...query, key: 'page_id' })),
      },
    ],
    afterFiles: [
      // Next answers 500 when it cannot decode a route's segment, as in a link that was cut short.
      { source: `/:path(${UNDECODABLE_PATH})`, destination: '/no-such-page' },
      // Drawn from the church's logo and colour. A file of the same name in public/ comes first.
      {
        source:
          '/:name(favicon.ico|icon.svg|apple-icon.png|icon-192.png|icon-512.png)',
        destination: '/api/icons/:name',
      },
      // Sources ignore letter case, so a redirect between these two would loop.
      { source: '/profilelist', destination: '/profileList' },
      {
        source: '/blogs',
        has: [{ type: 'query', key: 'before', value: '(?<before>[\\w-]+)' }],
        destination: '/feed/:before',
      },
      { source: '/blogs', destination: '/feed/newest' },
      { source: '/seminary/events', destination: '/lists/events/upcoming' },
      {
        source: '/clergy',
        has: [{ type: 'query', key: 'after', value: '(?<after>\\w+)' }],
        destination: '/lists/clergy/:after',
      },
      { source: '/clergy', destination: '/lists/clergy/first' },
      // It may be a page of this site, which then stands.
      { source: '/:folder', ...OLD_NUMBER, destination: '/moved/:p/:folder' },
      { source: '/:folder/index.php', ...OLD_NUMBER },
    ],
  }),
};

export default createMDX()(config);
