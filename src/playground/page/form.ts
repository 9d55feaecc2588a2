import { html, nothing, type TemplateResult } from 'lit';
import type { OpenForm } from '../protocol.ts';
import { act, change } from './state.ts';

export function formView({ id: formId, modal }: OpenForm): TemplateResult {
  const onSubmit = ({ target }: Event): void => {
    const values = [...(target as HTMLFormElement).querySelectorAll('input')].map(
      ({ value }) => value,
    );
    void act({ type: 'submit', formId, values });
  };
  const fields = modal.components.map(
    ({ label, description, component }) =>
      html`<label>
        <strong>${label}</strong><small>${description}</small>
        <input
          value=${component.value ?? ''}
          placeholder=${component.placeholder ?? ''}
          maxlength=${component.max_length ?? nothing}
          ?required=${component.required ?? true}
          autocomplete="off"
        />
      </label>`,
  );
  return html`<dialog aria-label=${modal.title} @close=${() => change({ form: undefined })}>
    <form method="dialog" @submit=${onSubmit}>
      <h2>${modal.title}</h2>
      ${fields}
      <footer>
        <button type="button" @click=${() => document.querySelector('dialog')?.close()}>
          Cancel
        </button>
        <button class="primary">Submit</button>
      </footer>
    </form>
  </dialog>`;
}
