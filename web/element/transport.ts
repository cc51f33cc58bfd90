import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { start } from '../api/navigation.ts';
import { button } from './fields.ts';
import type { Lab } from './lab.ts';

const icons = {
  reset: 'M2.5 2.5v3.5h3.5M2.9 5.8A5.5 5.5 0 1 1 2.6 9',
  back: 'M4 3v10M12 3.5v9L6 8z',
  forward: 'M12 3v10M4 3.5v9L10 8z',
  play: 'M4.5 2.8v10.4L13 8z',
  pause: 'M4.5 3v10h1.5V3zM10 3v10h1.5V3z',
};

export function transport(lab: Lab): TemplateResult {
  const { t, timeline } = lab;
  const { position, length, playing } = timeline;
  const idle = !lab.trained || length === 0;
  const atStart = idle || position.epoch + position.sample === 0;
  const step = (count: number) => (): void => {
    timeline.pause();
    timeline.step(count);
  };
  const scrub = (event: Event): void =>
    timeline.seek({ epoch: (event.target as HTMLInputElement).valueAsNumber, sample: 0 });
  const where = t.epochOf(position.epoch + Math.sign(position.sample), length);
  return html`<div class="transport" part="transport">
    <span class="buttons">
      ${button(playing ? t.pause : t.play, () => (playing ? timeline.pause() : timeline.play()), { icon: playing ? icons.pause : icons.play, kind: 'primary', disabled: idle && !playing })}
      ${button(t.stepBack, step(-1), { icon: icons.back, short: t.short.back, disabled: atStart })}
      ${button(t.stepForward, step(1), { icon: icons.forward, short: t.short.forward, disabled: idle || timeline.atEnd })}
    </span>
    <span class="scrubber">
      ${button(t.reset, () => timeline.seek(start), { icon: icons.reset, short: t.short.reset, kind: 'quiet', disabled: atStart })}
      <input type="range" min="0" max=${length} aria-label=${t.timeline} aria-valuetext=${where} ?disabled=${idle} .value=${live(String(position.epoch))} @input=${scrub}>
      <span class="where">${where}</span>
    </span>
  </div>`;
}
