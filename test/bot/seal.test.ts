import { afterAll, beforeAll, expect, it } from 'vitest';
import { buttonsOf, isPrivate, textOf } from '../support/crowd.ts';
import { Desk } from '../support/desk.ts';
import { forget, players, playRound } from '../support/rounds.ts';
import { rowsHolding } from '../support/sql.ts';

let desk: Desk;
beforeAll(async () => void (desk = await Desk.start()));
afterAll(() => desk.close());

it('gives the no-peeking note by every route to an open poll’s question', async () => {
  const [host, player] = players(desk);
  const earlier = await desk.ask(player, '/snap avengers:2');
  const other = await desk.ask(player, '/snap');
  await desk.ask(host, '/poll snap avengers:2 duration:1h');
  const replies = [
    await desk.ask(player, '/snap avengers:2 dust:50%'),
    await desk.ask(player, '/puzzle name:snap settings:avengers:2'),
    await desk.ask(player, '/poll snap avengers:2 duration:10s'),
    await desk.ask(player, '/poll puzzle name:snap settings:avengers:2 style:choice'),
    await desk.click(player, earlier, 'Show the working'),
    await desk.click(player, earlier, 'Sweep'),
    await desk.replyTo(desk.discord.submit(await desk.openForm(player, other, 'What if'), ['2'])),
  ];
  expect(replies.map((reply) => [isPrivate(reply), reply.content.slice(0, 14)])).toEqual(
    replies.map(() => [true, '🙈 No peeking!']),
  );
});

it.for([
  ['/poll bridge players:14 panes:18 position:10', '/bridge', /59\.27/],
  ['/poll snap avengers:2', '/snap', /52\.4/],
  ['/poll drop tries:178', '/drop', /178/],
] as const)('during %s, keeps %s to its own answer', async ([asked, line, sideFact]) => {
  const [host, player] = players(desk);
  const before = await desk.ask(player, line);
  await desk.ask(host, asked);
  const card = await desk.ask(player, line);
  expect(textOf(before)).toMatch(sideFact);
  expect(textOf(card).replace(/seed \d+/, '')).not.toMatch(sideFact);
  expect([isPrivate(card), card.attachments[0]!.description]).toEqual([
    false,
    expect.stringContaining('How it ends'),
  ]);
  for (const label of ['Sweep', 'Show the working'])
    expect(isPrivate(await desk.click(player, card, label))).toBe(true);
});

it('lets a player lock a guess in, see the answer and still be ranked', async () => {
  const [host, locker, other] = players(desk);
  const poll = await desk.ask(host, '/poll knights');
  await desk.guess(locker, poll, '30%');
  await desk.guess(other, poll, '50%');
  const formLeftOpen = await desk.openForm(locker, poll, 'Guess');
  expect(buttonsOf(await desk.ask(host, '/knights'))).toHaveLength(1);
  const answer = await desk.click(
    locker,
    await desk.ask(locker, '/knights'),
    'Lock in my guess and show me',
    /25%/,
  );
  expect(isPrivate(answer)).toBe(true);
  expect((await desk.replyTo(desk.discord.submit(formLeftOpen, ['25%']))).content).toMatch(
    /locked in/,
  );
  await desk.ask(host, '/reveal');
  expect(textOf(await desk.waitFor(host.channel, /: the reveal/))).toContain(
    `🥇 ${locker.person.username}: **30%**`,
  );
});

it('keeps out whoever peeked or chose, through /forget, and then holds nothing of them', async () => {
  const [manager, host, peeker, locker] = players(desk);
  const poll = await desk.ask(host, '/poll knights');
  await desk.click(peeker, await desk.ask(peeker, '/knights'), 'Show me, I’ll sit out');
  await desk.guess(locker, poll, '90%');
  await desk.click(locker, await desk.ask(locker, '/knights'), 'Lock in my guess and show me');
  for (const actor of [host, peeker, locker]) {
    await forget(desk, actor);
    expect((await desk.click(actor, poll, 'Guess')).content).toMatch(/sitting this round out/);
    expect(rowsHolding(desk.dataDir, actor.person.id)).toEqual([]);
  }
  expect(desk.sql('SELECT * FROM absences')).toHaveLength(3);
  await desk.ask(manager, '/reveal');
  expect(desk.sql('SELECT * FROM absences')).toEqual([]);
});

it('posts a reveal’s working for all, but offers that to no mere player, and never beside an open poll', async () => {
  const [manager, player] = players(desk);
  const reveal = await playRound(desk, 'knights knights:20', [[player, '10%']]);
  expect(buttonsOf(await desk.click(player, reveal, 'Why?', /the working/))).toEqual([]);
  const working = await desk.click(manager, reveal, 'Why?');
  const rival = await desk.ask(manager, '/poll knights');
  expect((await desk.click(manager, working, 'Post for everyone')).content).toMatch(
    /could give it away/,
  );
  await desk.click(manager, rival, 'Reveal');
  expect([
    isPrivate(working),
    isPrivate(await desk.click(manager, working, 'Post for everyone', /the working/)),
  ]).toEqual([true, false]);
});
