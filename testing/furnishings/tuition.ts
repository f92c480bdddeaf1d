export async function furnish({ word, admin, member, request, write }) {
  const enrolment = `/api/enrolments/foundations_${member.uid}`;
  await write(admin, 'POST', `${enrolment}/ledger`, {
    id: word,
    basedOn: 1,
    type: 'payment',
    cents: 10_000,
    date: '2020-01-01',
    note: word,
  });
  // Reading a transcript is what stores it.
  await request(admin, 'GET', `${enrolment}/transcript`);
  return [
    `${enrolment}/ledger`,
    `${enrolment}/ledger/entry-${word}/receipt`,
    `${enrolment}/transcript`,
    `/api/clergy/${word}/letter`,
    '/api/tuition/export?of=entries',
  ];
}
