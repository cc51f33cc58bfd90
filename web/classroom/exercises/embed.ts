import { AssignmentView } from './assignment-view.ts';
import { fromAddress, fromPacked } from './sources.ts';

const assignments = new WeakMap<HTMLElement, { assignment: AssignmentView; source?: string }>();

/** Brings a `<perceptron-exercise>` up to date with its `exercise` or `src` attribute. */
export default function embed(host: HTMLElement): void {
  const state = assignments.get(host) ?? { assignment: new AssignmentView(2) };
  assignments.set(host, state);
  if (!host.shadowRoot) {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(':host(:not([hidden])){display:block}');
    Object.assign(host.attachShadow({ mode: 'open' }), { adoptedStyleSheets: [sheet] }).append(state.assignment.view);
    new MutationObserver(() => state.assignment.view.adapt()).observe(host, { attributeFilter: ['lang'] });
  }
  const [packed, address] = ['exercise', 'src'].map((name) => host.getAttribute(name)?.trim());
  const source = packed || address;
  if (!source || source === state.source) return;
  state.source = source;
  state.assignment.open(packed ? fromPacked(source) : fromAddress(source));
}
