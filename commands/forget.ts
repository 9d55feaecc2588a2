import { button } from '../src/cards/controls.ts';
import { type BotControl, command } from './define.ts';

export const forget = command({
  name: 'forget',
  description: 'Erase everything that this bot holds about you',
  options: {},
  example: '',
  run: (_values, call) =>
    call.reply(
      {
        text: 'I keep your Discord id with your guesses, your points and the polls that you hosted. Erase all of that, in every server? It cannot be undone.',
        buttons: [
          button('Erase it all', 'forget', ['yes'], 'danger'),
          button('Keep it', 'forget', ['no']),
        ],
      },
      true,
    ),
});

export const forgetControls = {
  async forget([answer], call, bot) {
    if (answer !== 'yes') return call.update({ text: 'Nothing was erased.' });
    bot.store.eraseUser(call.userId);
    return call.update({
      text: 'Done: I hold nothing about you. Messages already posted stay in Discord.',
    });
  },
} satisfies Record<string, BotControl>;
