interface Account {
  name: string;
  email: string;
  photo?: string;
}

export async function send(method: string, url: string, body?, token?: string) {
  const response = await fetch(url, {
    method,
    headers: {
      'content-type': 'application/json',
      ...(token && { authorization: `Bearer ${token}` }),
    },
    body: JSON.stringify(body),
  });
  const text = await response.text();
  if (!response.ok) throw new Error(`${method} ${url}: ${text}`);
  return JSON.parse(text || 'null');
}

/** Signs in to a site's Auth as Google would. The site itself does not hear of it. */
export async function signIn(siteUrl: string, { name, email, photo }: Account) {
  const { authHost, options } = await send('GET', `${siteUrl}/api/backend`);
  const google = {
    sub: email,
    email,
    email_verified: true,
    name,
    picture: photo,
  };
  const { localId, idToken, refreshToken, expiresIn } = await send(
    'POST',
    `http://${authHost}/identitytoolkit.googleapis.com/v1/accounts:signInWithIdp?key=local`,
    {
      requestUri: 'http://localhost',
      postBody: String(
        new URLSearchParams({
          providerId: 'google.com',
          id_token: JSON.stringify(google),
        }),
      ),
    },
  );
  const stored = {
    // The SDK's own record, which it checks with Auth and completes.
    [`firebase:authUser:${options.apiKey}:[DEFAULT]`]: {
      uid: localId,
      emailVerified: true,
      isAnonymous: false,
      stsTokenManager: {
        accessToken: idToken,
        refreshToken,
        expirationTime: Date.now() + expiresIn * 1000,
      },
    },
    // With no uid here, the page goes on to start a session, as it does after the dialog.
    member: { displayName: name },
  };
  const localStorage = Object.entries(stored).map(([key, value]) => ({
    name: key,
    value: JSON.stringify(value),
  }));
  return {
    uid: localId,
    token: idToken,
    /** For a new browser, which is then signed in. */
    storageState: { cookies: [], origins: [{ origin: siteUrl, localStorage }] },
  };
}
