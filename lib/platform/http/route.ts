import 'server-only';
import type * as z from 'zod';
import { type Identity, verifyToken } from '@/lib/firebase/accounts';
import { SHARED_CACHING } from '@/lib/platform/cache/public-pages';
import type { Actor } from '@/lib/platform/identity/schema';
import {
  activeMember,
  requireAdmin,
  requireEditor,
} from '@/lib/platform/identity/server';
import { writingAsMember } from '@/lib/platform/identity/writing';
import { AppError, ERROR_STATUS, toAppError } from '@/lib/shared/errors';
import { decodeSegment } from '@/lib/shared/routes';
import { idSchema, validate } from '@/lib/shared/validate';
import { readJson } from './body';
import { withRoomFor } from './upload-turns';

interface Input {
  request: Request;
  body: <T extends z.ZodType>(schema: T) => Promise<z.output<T>>;
  query: <T extends z.ZodType>(schema: T) => z.output<T>;
  /** A route parameter that names a record. One that could name none answers 404. */
  id: (name?: string) => string;
}

interface Context {
  params: Promise<Record<string, string | string[] | undefined>>;
}

type Route = (request: Request, context: Context) => Promise<Response>;
/** Returns a Response of its own, or a value to send as JSON. */
type Handler<Extra = unknown> = (input: Input & Extra) => Promise<unknown>;

const PRIVATE = { 'Cache-Control': 'private, no-store' };

/** JSON that is the same for everyone, which the CDN may keep briefly. */
export function sharedJson(value: unknown): Response {
  return Response.json(value, { headers: { 'Cache-Control': SHARED_CACHING } });
}

export function sharedFile(body: BodyInit, contentType: string): Response {
  return new Response(body, {
    headers: { 'Content-Type': contentType, 'Cache-Control': SHARED_CACHING },
  });
}

/** A file for this person alone, to be saved and never shown as a page. */
export function privateFile(body: BodyInit, contentType: string): Response {
  return new Response(body, {
    headers: {
      ...PRIVATE,
      'Content-Type': contentType,
      'Content-Disposition': 'attachment',
      'X-Content-Type-Options': 'nosniff',
    },
  });
}

export function publicRoute(handle: Handler): Route {
  return async (request, context) => {
    try {
      const params = await context.params;
      const result = await handle({
        request,
        body: async (schema) => validate(schema, await readJson(request)),
        query: (schema) =>
          validate(
            schema,
            Object.fromEntries(new URL(request.url).searchParams),
          ),
        id: (name = 'id') => {
          const { data } = idSchema.safeParse(
            decodeSegment(String(params[name] ?? '')),
          );
          if (!data)
            throw new AppError('not-found', 'There is no such record.');
          return data;
        },
      });
      if (result instanceof Response) return result;
      return Response.json(result ?? {}, { headers: PRIVATE });
    } catch (thrown) {
      const { code, message, fields } = toAppError(thrown);
      return Response.json(
        { error: { code, message, fields } },
        { status: ERROR_STATUS[code], headers: PRIVATE },
      );
    }
  };
}

/** For anyone signed in, whatever their standing. */
export function accountRoute(handle: Handler<{ identity: Identity }>): Route {
  return publicRoute(async (input) => {
    const header = input.request.headers.get('authorization') ?? '';
    const token = /^Bearer (\S+)$/i.exec(header)?.[1];
    const identity = token && (await verifyToken(token));
    if (!identity) throw new AppError('signed-out', 'Please log in again.');
    return handle({ ...input, identity });
  });
}

/** For members in good standing. The feature's server code checks anything finer. */
export function memberRoute(handle: Handler<{ actor: Actor }>): Route {
  return accountRoute(async (input) => {
    const actor = await activeMember(input.identity.uid);
    return writingAsMember(actor, () => handle({ ...input, actor }));
  });
}

/** For a member's request whose body is a file. */
export function uploadRoute(handle: Handler<{ actor: Actor }>): Route {
  return memberRoute((input) =>
    withRoomFor(input.actor.uid, input.request, () => handle(input)),
  );
}

/** Refuses anyone else before their body is read. The feature's server code checks again. */
export function adminRoute(handle: Handler<{ actor: Actor }>): Route {
  return memberRoute((input) => {
    requireAdmin(input.actor);
    return handle(input);
  });
}

/** The same, for editors and administrators. */
export function editorRoute(handle: Handler<{ actor: Actor }>): Route {
  return memberRoute((input) => {
    requireEditor(input.actor);
    return handle(input);
  });
}
