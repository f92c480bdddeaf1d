interface Options {
  /** Who asks. Leave it out for a visitor. */
  as?: { token: string };
  /** The route's dynamic segments. */
  params?: Record<string, string | string[]>;
  query?: Record<string, string>;
  /** Sent as JSON. */
  json?: unknown;
  /** Sent as it is. */
  bytes?: BodyInit | Buffer;
  headers?: Record<string, string>;
  /** Matters only to a handler that reads its own address. */
  path?: string;
}

/** Calls a route handler as Next would. The answer's `body` is parsed JSON, or else a Buffer. */
export async function call(handler, options: Options = {}) {
  const { as, params = {}, query, json, headers, path = '/' } = options;
  const url = new URL(path, 'http://localhost');
  if (query) url.search = String(new URLSearchParams(query));
  const body = json === undefined ? options.bytes : JSON.stringify(json);
  const request = new Request(url, {
    // Next chooses the handler by method, so here it need only allow a body.
    method: body === undefined ? 'GET' : 'POST',
    headers: { ...(as && { authorization: `Bearer ${as.token}` }), ...headers },
    body,
    duplex: 'half',
  });

  const response = await handler(request, { params: Promise.resolve(params) });
  const bytes = Buffer.from(await response.arrayBuffer());
  const isJson = response.headers.get('content-type')?.includes('json');
  return {
    status: response.status,
    headers: Object.fromEntries(response.headers),
    body: isJson ? JSON.parse(bytes.toString()) : bytes,
  };
}

/** For `toMatchObject`: an error with this status, whose message holds these words. */
export const refusal = (status: number, words = '') => ({
  status,
  body: { error: { message: expect.stringContaining(words) } },
});
