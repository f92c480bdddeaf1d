import { getAuth } from 'firebase-admin/auth';
import * as z from 'zod';
import { GET as backend } from '@/app/api/backend/route';
import * as picture from '@/app/api/pictures/[kind]/[id]/route';
import * as profile from '@/app/api/profile/route';
import * as entry from '@/app/api/profiles/[id]/route';
import * as directory from '@/app/api/profiles/route';
import { POST as startSession } from '@/app/api/session/route';
import { adminApp } from '@/lib/firebase/admin';
import { LIMITS } from '@/lib/shared/limits';
import { newAccount, newMember } from '@/testing/people';
import { call, refusal } from '@/testing/requests';
import { node } from '@/testing/stored';
import { publicRoute } from './route';

const MEMBER_HANDLERS = [picture, profile, entry, directory].flatMap(
  Object.values,
);

function withClaims(token, claims) {
  const [header, payload] = token.split('.');
  const changed = {
    ...JSON.parse(Buffer.from(payload, 'base64url')),
    ...claims,
  };
  return `${header}.${Buffer.from(JSON.stringify(changed)).toString('base64url')}.`;
}

describe('who may ask', () => {
  test('a visitor is asked to log in', async () => {
    for (const handler of [startSession, ...MEMBER_HANDLERS]) {
      expect(await call(handler)).toMatchObject(refusal(401, 'log in'));
    }
  });

  test.each([
    ['a suspended member', () => newMember({ status: 'suspended' })],
    ['a pending member', () => newMember({ status: 'pending' })],
    [
      'a member whose standing is unreadable',
      () => newMember({ status: 'odd' }),
    ],
    ['an account with no member record', newAccount],
  ])('%s is refused by every members’ route', async (_, make) => {
    const as = await make();
    for (const handler of MEMBER_HANDLERS) {
      expect(await call(handler, { as })).toMatchObject(
        refusal(403, 'good standing'),
      );
    }
  });

  test('a suspension bites on the next request', async () => {
    const as = await newMember();
    expect(await call(profile.GET, { as })).toMatchObject({
      status: 200,
      headers: { 'cache-control': 'private, no-store' },
    });
    await node(`members/${as.uid}/status`).set('suspended');
    expect(await call(profile.GET, { as })).toMatchObject(refusal(403));
  });

  test('a token that is malformed, expired or another project’s counts as none', async () => {
    const { token } = await newMember();
    const statusWith = async (authorization) =>
      (await call(profile.GET, { headers: { authorization } })).status;
    expect(await statusWith(`bearer ${withClaims(token, {})}`)).toBe(200);
    for (const authorization of [
      token,
      'Bearer',
      'Bearer nonsense',
      'Bearer a.b.c',
      `Basic ${token}`,
      `Bearer ${withClaims(token, { exp: 1000 })}`,
      `Bearer ${withClaims(token, { aud: 'demo-other' })}`,
      `Bearer ${withClaims(token, { sub: 'nobody' })}`,
    ]) {
      expect([authorization, await statusWith(authorization)]).toEqual([
        authorization,
        401,
      ]);
    }
  });

  test('the token of a disabled account counts as none', async () => {
    const as = await newMember();
    await getAuth(adminApp()).updateUser(as.uid, { disabled: true });
    expect(await call(profile.GET, { as })).toMatchObject(refusal(401));
  });
});

describe('what is sent', () => {
  const measure = publicRoute(async ({ body }) => ({
    length: (await body(z.string())).length,
  }));

  test('a body may be as large as the limit and no larger', async () => {
    const fits = 'a'.repeat(LIMITS.requestBytes - '""'.length);
    expect((await call(measure, { json: fits })).body).toEqual({
      length: fits.length,
    });
    expect(await call(measure, { json: `${fits}a` })).toMatchObject(
      refusal(413, '1 MB'),
    );
  });

  test('an oversized body is refused without being read to its end', async () => {
    const endless = new ReadableStream({
      pull: (stream) => stream.enqueue(new Uint8Array(2 ** 16)),
    });
    expect(await call(measure, { bytes: endless })).toMatchObject(refusal(413));
    const headers = { 'content-length': String(LIMITS.requestBytes + 1) };
    expect(
      await call(measure, { bytes: new ReadableStream(), headers }),
    ).toMatchObject(refusal(413));
  });

  test('a broken body is refused with the cause', async () => {
    const cutOff = new ReadableStream({
      pull: (stream) => stream.error(new Error('reset')),
    });
    expect(await call(measure, { bytes: cutOff })).toMatchObject(
      refusal(400, 'cut off'),
    );
    expect(await call(measure, { bytes: '{"a":' })).toMatchObject(
      refusal(400, 'not valid JSON'),
    );
    expect(await call(measure, { json: null })).toMatchObject(
      refusal(400, 'not valid'),
    );
  });

  test.each(['a/b', 'a%2Fb', '..', '__name__', '%', 'a'.repeat(129)])(
    'the id %s names no record',
    async (id) => {
      const echo = publicRoute(async (input) => input.id());
      expect(await call(echo, { params: { id } })).toMatchObject(refusal(404));
    },
  );

  test('a route that asks for a parameter it lacks names no record', async () => {
    expect(await call(publicRoute(async ({ id }) => id()))).toMatchObject(
      refusal(404),
    );
  });
});

test('an unforeseen error is logged, and its words stay on the server', async () => {
  const log = jest.spyOn(console, 'error').mockImplementation(() => {});
  const error = new Error('inner detail');
  const answer = await call(publicRoute(() => Promise.reject(error)));
  expect(answer).toMatchObject(refusal(500, 'on our side'));
  expect(JSON.stringify(answer)).not.toContain('inner detail');
  expect(log).toHaveBeenCalledWith(error);
});

test('the browser is told where the local backend is', async () => {
  expect((await call(backend)).body).toMatchObject({
    authHost: process.env.FIREBASE_AUTH_EMULATOR_HOST,
    options: { projectId: process.env.GCLOUD_PROJECT },
  });
});
