import { newSecret } from '@pawnhall/protocol/client';
import { expect, test } from 'vitest';
import { api, fetchApi } from '../../test/api.ts';
import { entries, TestTournament } from '../../test/tournaments.ts';

const FORM = { id: 'one', firstName: 'Ana', lastName: 'Quist', rating: 1800 };

async function open(settings = {}) {
  const tournament = await TestTournament.create({ setup: { settings, entries: entries(2) } });
  const { code } = await tournament.do({ type: 'replace-sign-up-code', isOpen: true });
  const send = (form = {}, secret = newSecret()) => api(`/sign-up/${code}`, { secret, body: { ...FORM, ...form } });
  return { tournament, code, send };
}

test('the link tells neither who plays nor the id that lets one watch, and joins nobody', async () => {
  const { tournament, code } = await open();
  const page = await api(`/sign-up/${code}`);
  expect(page.json).toMatchObject({ entries: null, whyNot: null });
  expect(page.text).not.toMatch(new RegExp(`Given|${tournament.id}`));
  expect((await api('/join', { secret: newSecret(), body: { code } })).code).toBe('unknown-code');
  expect((await api(`/sign-up/${(await tournament.view()).links.joinCode}`)).code).toBe('unknown-code');
  for (const secret of [null, await tournament.device(), await tournament.link('assistant')])
    expect((await tournament.get('', secret)).text).not.toContain(code);
});

test('a form that is sent twice is stored once, and is listed only when approved', async () => {
  const { tournament, code, send } = await open({ viewerNames: 'full', signUp: { isListPublic: true } });
  const secret = newSecret();
  expect([(await send({}, secret)).status, (await send({}, secret)).status]).toEqual([200, 200]);
  expect((await tournament.view()).signUps).toHaveLength(1);
  expect((await api(`/sign-up/${code}`)).text).not.toContain('Quist');
  await tournament.do({ type: 'answer-sign-ups', signUps: [1], answer: 'approve' });
  expect((await api(`/sign-up/${code}`)).json.entries).toContainEqual({ name: 'Ana Quist', section: 1, rating: 1800 });
});

test('an e-mail address is not stored, and a waiting sign-up comes back from a backup', async () => {
  const { tournament, send } = await open();
  await send({ email: 'ana@example.org' });
  const backup = await tournament.get('/backup');
  expect(backup.text).not.toContain('example.org');
  const copy = await TestTournament.create({ backup: backup.json });
  expect(await copy.view()).toMatchObject({ signUps: [{ lastName: 'Quist' }] });
  expect((await copy.view()).links.signUpCode).toBeUndefined();
});

test('a replaced link takes no more entries', async () => {
  const { tournament, send } = await open();
  await tournament.do({ type: 'replace-sign-up-code', isOpen: true });
  expect((await send()).code).toBe('unknown-code');
});

test('one address cannot sign up without end', async () => {
  const { code } = await open();
  const statuses = new Set();
  // Twice the limit and one, since the minute may turn in between.
  for (let sent = 0; sent <= 40; sent++) {
    const headers = { Authorization: `Bearer ${newSecret()}`, 'CF-Connecting-IP': '192.0.2.7' };
    const response = await fetchApi(`/sign-up/${code}`, { method: 'POST', headers, body: JSON.stringify(FORM) });
    await response.text();
    statuses.add(response.status);
  }
  expect([...statuses]).toEqual([200, 429]);
});
