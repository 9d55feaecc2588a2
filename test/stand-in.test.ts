// The end-to-end tests prove something only if the stand-in refuses what Discord refuses.
import { afterAll, beforeAll, expect, it } from 'vitest';
import { checked, commandsSchema } from '../src/playground/stand-in/limits.ts';
import { StandIn } from '../src/playground/stand-in/stand-in.ts';

let discord: StandIn;
beforeAll(async () => void (discord = await StandIn.start()));
afterAll(() => discord.close());

async function codeFor(method: string, path: string, body: object) {
  const headers = { authorization: `Bot ${discord.token}`, 'content-type': 'application/json' };
  const response = await fetch(`${discord.apiUrl}/v10${path}`, {
    method,
    headers,
    body: JSON.stringify(body),
  });
  return response.ok ? 'accepted' : ((await response.json()) as { code: number }).code;
}

const newChannel = () => discord.world.addChannel(discord.world.addGuild());
const row = (...ids: string[]) => ({
  type: 1,
  components: ids.map((custom_id) => ({ type: 2, style: 1, label: 'Go', custom_id })),
});
const poll = (text: string) => ({
  question: { text: 'Well?' },
  answers: [{ poll_media: { text } }],
});

it.for([
  ['a plain message', { content: 'x'.repeat(2000), components: [row('a', 'b')] }, 'accepted'],
  ['nothing', { content: ' ' }, 50_006],
  ['long content', { content: 'x'.repeat(2001) }, 50_035],
  [
    'embeds over 6000 in all',
    { embeds: [1, 2].map(() => ({ description: 'x'.repeat(3001) })) },
    50_035,
  ],
  ['a long field', { embeds: [{ fields: [{ name: 'a', value: 'x'.repeat(1025) }] }] }, 50_035],
  ['a dangling attachment', { embeds: [{ image: { url: 'attachment://chart.png' } }] }, 50_035],
  ['a repeated custom_id', { components: [row('a'), row('a')] }, 50_035],
  ['six buttons in a row', { components: [row('a', 'b', 'c', 'd', 'e', 'f')] }, 50_035],
  ['a long poll answer', { poll: poll('x'.repeat(56)) }, 50_035],
  ['a long nonce', { content: 'x', nonce: 'n'.repeat(26) }, 50_035],
] as const)('answers %s', async ([, body, code]) => {
  expect(await codeFor('POST', `/channels/${newChannel().id}/messages`, body)).toBe(code);
});

it('holds an interaction to its deadlines and its one first response', async () => {
  const actor = { channel: newChannel(), person: discord.world.addPerson('someone') };
  const [prompt, late] = [1, 2].map(() => discord.interactions.send(actor, 2, {}, {}));
  const respond = ({ id, token }: { id: string; token: string }, type: number) =>
    codeFor('POST', `/interactions/${id}/${token}/callback`, { type });
  const edit = (body: object) =>
    codeFor('PATCH', `/webhooks/1/${prompt!.token}/messages/%40original`, body);

  expect(await edit({ content: 'early' })).toBe(10_015);
  expect([await respond(prompt!, 6), await respond(prompt!, 5), await respond(prompt!, 5)]).toEqual(
    [50_035, 'accepted', 40_060],
  );
  expect([await edit({ poll: poll('Yes') }), await edit({ content: 'again' })]).toEqual([
    'accepted',
    520_003,
  ]);
  discord.world.skewMs += 3001;
  expect(await respond(late!, 5)).toBe(10_062);
  discord.world.skewMs += 15 * 60_000;
  expect(await edit({ content: 'late' })).toBe(50_027);
});

it('checks command names and the order of options', () => {
  const option = { type: 3, description: 'd' };
  const outOfOrder = [
    { ...option, name: 'a' },
    { ...option, name: 'b', required: true },
  ];
  expect(() => checked(commandsSchema, [{ name: 'Snap', description: 'd' }])).toThrow(/lower case/);
  expect(() =>
    checked(commandsSchema, [{ name: 'snap', description: 'd', options: outOfOrder }]),
  ).toThrow(/required one after/);
});
