// The playground's page. It knows Discord's message format, and nothing of puzzles or polls.
// oxlint-disable-next-line import/no-unassigned-import -- it registers the custom elements
import '@skyra/discord-components-core';
import { html, nothing, render, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Room } from '../protocol.ts';
import { composerView } from './composer.ts';
import { formView } from './form.ts';
import { isVisible, messageView } from './message.ts';
import { act, change, connect, state } from './state.ts';

function welcome({ examples }: Room): TemplateResult {
  return html`<section class="welcome">
    <h2>Welcome to the playground</h2>
    <p>This is the real bot, talking to a stand-in for Discord on your own machine. Try one:</p>
    <div>
      ${examples.map((line) => html`<button @click=${() => act({ type: 'send', line })}>${line}</button>`)}
    </div>
  </section>`;
}

function page(room: Room): TemplateResult {
  const messages = [...state.messages.values()].filter(isVisible);
  return html`<header>
      <h1># ${room.channel.name}</h1>
      <label>
        Playing as
        <select
          @change=${({ target }: Event) => change({ personId: (target as HTMLSelectElement).value })}
        >
          ${room.people.map(({ id, username }) => html`<option value=${id} .selected=${id === state.personId}>${username}</option>`)}
        </select>
      </label>
    </header>
    <main tabindex="0" aria-label="Messages">
      ${messages.length === 0 ? welcome(room) : html`<discord-messages no-background role="log">${repeat(messages, ({ id }) => id, messageView)}</discord-messages>`}
    </main>
    ${composerView(room)} ${state.form ? keyed(state.form.id, formView(state.form)) : nothing}`;
}

const opened = new WeakSet<Element>();

function draw(): void {
  render(
    state.room ? page(state.room) : html`<p class="welcome">${state.error || 'Connecting…'}</p>`,
    document.body,
  );
  const dialog = document.querySelector('dialog');
  if (dialog && !opened.has(dialog)) {
    opened.add(dialog);
    dialog.showModal();
  }
}

connect(draw);
// Keeps countdowns moving.
setInterval(draw, 1000);
