import Papa from 'papaparse';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { isPrivate } from '../support/crowd.ts';
import { Desk } from '../support/desk.ts';
import { csv, players, playRound, quizSteps } from '../support/rounds.ts';

let desk: Desk;
beforeAll(async () => void (desk = await Desk.start()));
afterAll(() => desk.close());

const { round, play } = quizSteps(() => desk);

describe('/export', () => {
  it('gives a host their quiz, with no formula and no sealed guess', async () => {
    const [manager, host, ann] = players(desk);
    const named = { ...ann, person: { ...ann.person, nick: '=磯野サザエ' } };
    await desk.ask(
      host,
      '/quiz start time:10s file:',
      undefined,
      csv('"+1, then?",-4', 'Sealed?,10%'),
    );
    await play(host, 1, [[named, '-3']]);
    await desk.guess(named, await round(host, 2), '77%');
    const reply = await desk.ask(host, '/export');
    expect([isPrivate(reply), desk.fileOn(reply).charAt(0)]).toEqual([true, '\uFEFF']);
    expect(Papa.parse(desk.fileOn(reply).trim()).data).toEqual([
      ['time', 'round', 'question', 'player', 'guess', 'answer', 'miss', 'points', 'rank'],
      [
        expect.stringMatching(/^2027-01-\d\d \d\d:\d\d:\d\d$/),
        '1',
        "'+1, then?",
        "'=磯野サザエ",
        '-3',
        '-4',
        '1 off',
        '42',
        '1',
      ],
    ]);
    expect(desk.fileOn(await desk.ask(manager, '/export period:week'))).toBe(desk.fileOn(reply));
    expect((await desk.ask(host, '/export period:week')).content).toMatch(/Manage Server/);
    expect((await desk.ask(ann, '/export quiz:1')).content).toMatch(/Only that quiz’s host/);
    expect((await desk.ask(manager, '/export period:last month')).content).toMatch(
      /no revealed guess/,
    );
  });

  it('splits what would not fit one upload', async () => {
    const [manager, ann] = players(desk);
    await playRound(desk, `custom question:${'問'.repeat(500)} answer:5`, [[ann, '4']]);
    desk.sql(
      `INSERT INTO guesses (poll_id, user_id, value, position, distance, rank, points)
       WITH RECURSIVE seats (seat) AS (SELECT 1 UNION SELECT seat + 1 FROM seats LIMIT 6999)
       SELECT id, seat, 4, 4, 1, 1, 50 FROM seats, polls WHERE channel_id = ?`,
      manager.channel.id,
    );
    await desk.ask(manager, '/export period:all time');
    await desk.settle();
    const parts = desk.messagesWith(manager.channel, /7,000 guesses.*part \d of 2/);
    expect(
      parts.map((part) => [isPrivate(part), desk.fileOn(part).split('\r\n').length - 2]),
    ).toEqual([
      [true, 5000],
      [true, 2000],
    ]);
  });
});
