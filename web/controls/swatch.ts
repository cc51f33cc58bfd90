import { html, svg, type TemplateResult } from 'lit';
import { markerOutlines } from '../figures/scene.ts';
import { classColour } from '../figures/theme.ts';

/** A class's marker, for use in text and on buttons. */
export function swatch(label: number): TemplateResult {
  const outline = markerOutlines[label];
  const shape = outline ? svg`<polygon points=${outline.join(' ')}></polygon>` : svg`<circle r="1"></circle>`;
  return html`<svg viewBox="-1.5 -1.5 3 3" aria-hidden="true" .style=${`width:1em;height:1em;flex:none;vertical-align:-0.12em;stroke:none;fill:${classColour(label)}`}>${shape}</svg>`;
}
