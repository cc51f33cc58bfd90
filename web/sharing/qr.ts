import { html, type TemplateResult } from 'lit';
import { encode } from 'uqr';

/** What the largest QR code holds. */
const maxBytes = 2953;
/** Above this, spare error correction would make the squares too small to scan across a room. */
const sparseCodeBytes = 200;
const usualPixels = 240;

/** A QR code, or nothing if the text is too long for one. CSS may give it another width, best a multiple of `--step`. */
export function qrCode(text: string, label: string): TemplateResult | undefined {
  const bytes = new Blob([text]).size;
  if (bytes > maxBytes) return undefined;
  const { data, size } = encode(text, { ecc: bytes > sparseCodeBytes ? 'L' : 'M', boostEcc: true, border: 4 });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join('');
  // A square of less than two whole pixels cannot be read off a plain screen.
  const width = size * Math.max(2, Math.round(usualPixels / size));
  // A dense code also needs squares that are all the same number of pixels.
  const step = bytes > sparseCodeBytes ? size / devicePixelRatio : 1;
  // Black on white in dark themes too, which is what every scanner reads.
  return html`<svg class="qr" role="img" aria-label=${label} width=${width} .style=${`--step:${step}px`} viewBox="0 0 ${size} ${size}" shape-rendering="crispEdges">
    <rect width=${size} height=${size} fill="#fff"></rect>
    <path d=${squares} fill="#000"></path>
  </svg>`;
}
