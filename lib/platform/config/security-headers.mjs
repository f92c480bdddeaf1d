// Plain JavaScript, because next.config.mjs imports it. Its result is frozen into the build.

/** The local backend's ports differ for each running copy. */
const LOOPBACK = ['127.0.0.1', 'localhost'].flatMap((host) => [
  `http://${host}:*`,
  `ws://${host}:*`,
]);

/** Account photos, and pictures that were stored before this site. */
const PICTURE_HOSTS = [
  'https://*.googleusercontent.com',
  'https://firebasestorage.googleapis.com',
];

/** A player is framed only once the reader has pressed it. */
const VIDEO_HOSTS = [
  'https://www.youtube-nocookie.com',
  'https://player.vimeo.com',
];

/**
 * What sign-in and the chat reach on a real project.
 * @param {string} webAppConfig
 */
function firebaseSources(webAppConfig) {
  try {
    const { authDomain, databaseURL } = JSON.parse(webAppConfig);
    if (!authDomain) throw new Error('No authDomain');
    // The database may move a client to another host in its own domain.
    const databaseHosts = new URL(databaseURL).host.replace(/^[^.]+/, '*');
    return {
      script: ['https://apis.google.com'],
      frame: [`https://${authDomain}`],
      connect: [
        'https://apis.google.com',
        'https://identitytoolkit.googleapis.com',
        'https://securetoken.googleapis.com',
        `wss://${databaseHosts}`,
      ],
    };
  } catch {
    throw new Error(
      'FIREBASE_WEBAPP_CONFIG must be one line of JSON with authDomain and databaseURL. It has a databaseURL only once the project has a Realtime Database.',
    );
  }
}

/**
 * @param {string} webAppConfig
 * @param {boolean} dev
 */
function contentSecurityPolicy(webAppConfig, dev) {
  const backend = webAppConfig
    ? firebaseSources(webAppConfig)
    : { script: [], frame: [], connect: LOOPBACK };
  const directives = {
    'default-src': ["'self'"],
    // Next puts each page's data in inline scripts, and a nonce would make every page dynamic.
    'script-src': [
      "'self'",
      "'unsafe-inline'",
      ...(dev ? ["'unsafe-eval'"] : []),
      ...backend.script,
    ],
    'script-src-attr': ["'none'"],
    'style-src': ["'self'", "'unsafe-inline'"],
    // A picture is previewed from a blob while it uploads.
    'img-src': ["'self'", 'data:', 'blob:', ...PICTURE_HOSTS],
    'media-src': ["'self'", 'blob:'],
    'connect-src': [
      ...new Set(["'self'", ...backend.connect, ...(dev ? LOOPBACK : [])]),
    ],
    'frame-src': [...VIDEO_HOSTS, ...backend.frame],
    'frame-ancestors': ["'none'"],
    'object-src': ["'none'"],
    'base-uri': ["'none'"],
    'form-action': ["'self'"],
  };
  return Object.entries(directives)
    .map(([name, sources]) => [name, ...sources].join(' '))
    .join('; ');
}

/**
 * @param {string} webAppConfig Empty for the local backend.
 * @param {boolean} dev
 * @returns {{ source: string, headers: { key: string, value: string }[] }[]}
 */
export function securityHeaders(webAppConfig, dev) {
  const everywhere = {
    'X-Content-Type-Options': 'nosniff',
    'X-Frame-Options': 'DENY',
    'Referrer-Policy': 'strict-origin-when-cross-origin',
    // Anything stricter cuts the page off from Google's sign-in window.
    'Cross-Origin-Opener-Policy': 'same-origin-allow-popups',
    'Permissions-Policy': 'camera=(), microphone=(), geolocation=()',
    ...(webAppConfig && { 'Strict-Transport-Security': 'max-age=31536000' }),
  };
  return [
    {
      source: '/:path*',
      headers: Object.entries(everywhere).map(([key, value]) => ({
        key,
        value,
      })),
    },
    {
      // Some browsers show a PDF from public/ through a plug-in, which the policy would forbid.
      // On scripts and fonts it does nothing but add to each one's weight.
      source: '/((?![^/]+\\.pdf$|_next/static/.+\\.(?:js|css|woff2)$).*)',
      headers: [
        {
          key: 'Content-Security-Policy',
          value: contentSecurityPolicy(webAppConfig, dev),
        },
      ],
    },
  ];
}
