// The buttons, menus and forms of a poll and its reveal.
import { asNumber, asText, Control, ifGiven, parts } from '../../discord/controls.ts';
import { runCodec } from '../answers/controls.ts';

const ofPoll = parts({ poll: asText });

export const pollControls = {
  guess: new Control('guess', ofPoll),
  guessForm: new Control('guess-form', ofPoll),
  vote: new Control('vote', parts({ poll: asText, place: asNumber })),
  reveal: new Control('reveal', ofPoll),
  revealPick: new Control('reveal-pick', parts({})),
  revealNow: new Control('reveal-now', ofPoll),
  peek: new Control('peek', runCodec),
  lock: new Control('lock', runCodec),
  peekSweep: new Control('peek-sweep', runCodec),
  lockSweep: new Control('lock-sweep', runCodec),
  myGuess: new Control('my-rank', ofPoll),
  /** With no page, it opens the list. */
  allGuesses: new Control('guesses', parts({ poll: asText, page: ifGiven(asNumber) })),
  why: new Control('why', ofPoll),
  postWhy: new Control('why-post', ofPoll),
  nextRound: new Control('next', ofPoll),
  /** `longodds doctor` posts this and answers it, over a connection of its own. */
  doctor: new Control('doctor', parts({})),
};
