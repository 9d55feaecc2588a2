// Makes the README's pictures again, from the playground in a real browser.
import { cardWith, guessAs, openPlayground, playAs, press, send } from '../test/support/browser.ts';
import { cleanUp } from '../test/support/processes.ts';

const { browser, page } = await openPlayground({ width: 560, height: 1300 }, 1.5);
try {
  await send(page, '/snap avengers:6 seed:2018');
  await (await cardWith(page, 'Thanos survives')).screenshot({ path: 'docs/images/snap.png' });

  await send(page, '/poll janken years:10 streak:6');
  await guessAs(page, 'Player 2', '70%');
  await guessAs(page, 'Player 3', '1 in 4');
  await guessAs(page, 'Player 4', '0.9');
  await playAs(page, 'Host');
  await press(page, 'Reveal');
  await (await cardWith(page, 'Closest')).screenshot({ path: 'docs/images/reveal.png' });
} finally {
  await browser.close();
  await cleanUp();
}
