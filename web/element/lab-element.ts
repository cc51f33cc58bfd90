import { type CSSResult, html, render } from 'lit';
import { core } from '../api/core.ts';
import { type OneVsRestRun, type Run, resultOf } from '../api/train.ts';
import { experimentWith } from '../experiment/changes.ts';
import type { Experiment } from '../experiment/experiment.ts';
import { type ExperimentJson, fromJson, toJson } from '../experiment/json.ts';
import { FigureElement } from '../figures/figure-element.ts';
import { chooseLanguage, languages } from '../locales/languages.ts';
import { loadMessages } from '../locales/messages.ts';
import { lockNames, readChange, readDataName, readNames, readSettings, settingAttributes } from './attributes.ts';
import { receiveData } from './drop-and-paste.ts';
import { Lab } from './lab.ts';
import { Layout } from './layout.ts';
import { Locks } from './locks.ts';
import { Memo } from './memo.ts';
import { holdMessages, releaseRoom } from './message-height.ts';
import { loadFailure, Question } from './notice.ts';
import { type PartFactories, Parts } from './parts.ts';
import { showNames } from './shown.ts';
import { styles } from './styles.ts';
import { Surroundings } from './surroundings.ts';
import { undoByKey } from './undo-keys.ts';

/** @internal */
type SourceLoader = () => Promise<{ readSource(element: LabElement): Promise<Experiment> }>;

/** `<perceptron-lab>`. It ties a lab to attributes, properties, events and the life of a DOM element. */
export class LabElement extends HTMLElement {
  static readonly observedAttributes = [
    ...settingAttributes,
    'data',
    'experiment',
    'src',
    'lang',
    'show',
    'lock',
    'theme',
  ];

  /** @internal The state behind the element, for this project's own pages. */
  readonly lab = new Lab(
    () => this.#requestRender(),
    () => this.dispatchEvent(new Event('change', { bubbles: true })),
  );
  readonly #root = this.attachShadow({ mode: 'open' });
  readonly #layout = new Layout(this.lab);
  readonly #surroundings = new Surroundings(this, () => this.#adapt());
  readonly #result = new Memo<Run | OneVsRestRun>();
  readonly #factories: PartFactories;
  readonly #loadSourceReader: SourceLoader;
  #parts: Parts;
  /** Whether the lab has its experiment, from the attributes or from a script. */
  #loaded = false;
  /** The experiment that is on its way. Any other that arrives is too late. */
  #opening: Promise<Experiment> | undefined;
  #blocked = false;
  /** A long training that was stopped because the element left the screen. */
  #suspended: Lab['training'];
  #unseenReports = 0;
  #translating = false;
  /** The notice that a dictionary did not arrive. */
  #untranslated: Question | undefined;
  #renderRequest: 'now' | 'soon' | undefined;
  #startedAt = 0;
  /** Whether the lab has ever taken the place of its poster. */
  #seen = false;

  /** @internal */
  constructor(factories: PartFactories, loadSourceReader: SourceLoader) {
    super();
    this.#factories = factories;
    this.#loadSourceReader = loadSourceReader;
    this.#parts = this.#newParts();
    this.#adopt(styles);
  }

  /** The whole state as plain JSON. Setting an invalid one throws, and changes nothing. */
  get experiment(): Required<ExperimentJson> {
    this.#loadAttributes();
    return toJson(this.lab.experiment);
  }

  set experiment(json: ExperimentJson) {
    const experiment = fromJson(json);
    this.lab.load(experiment, experiment);
    this.#opened();
  }

  /** The first run's finished result, or `null` until there is one. */
  get run(): Run | OneVsRestRun | null {
    const [outcome] = this.lab.outcomes;
    return outcome?.status ? this.#result.get([outcome], () => resultOf(outcome.training, outcome.verdicts)) : null;
  }

  /** @internal Shows nothing until the experiment arrives. If it fails to, the earlier one returns with a message. */
  async open(arrival: Promise<Experiment>, { authored = false } = {}): Promise<void> {
    const { lab } = this;
    this.#loaded = true;
    this.#opening = arrival;
    lab.stop();
    lab.notify(undefined);
    try {
      const experiment = await arrival;
      const { notice } = lab;
      if (this.#opening !== arrival) return;
      lab.load(experiment, authored ? experiment : undefined);
      lab.notify(notice);
    } catch (error) {
      if (this.#opening !== arrival) return;
      lab.notify(error);
    }
    this.#opened();
  }

  /** @internal Takes a drag, a drop or a paste, if it brings data and the user may change the data. */
  readonly receive = (event: Event): void => {
    if (this.lab.canImport) receiveData(this.lab, this.#parts, event);
  };

  readonly #paste = (event: Event): unknown => this.matches(':focus-within') && this.receive(event);

  connectedCallback(): void {
    // A script may have set the property before this class was defined.
    const early = Object.getOwnPropertyDescriptor(this, 'experiment');
    if (early) {
      Reflect.deleteProperty(this, 'experiment');
      try {
        this.experiment = early.value;
      } catch (error) {
        this.lab.notify(error);
      }
    }
    this.#surroundings.watch();
    // Browsers disagree on where a paste is aimed when a button has the focus.
    document.addEventListener('paste', this.#paste, true);
    this.#chooseLanguage();
    this.#render();
  }

  disconnectedCallback(): void {
    this.#surroundings.unwatch();
    document.removeEventListener('paste', this.#paste, true);
    // A move is a removal and an insertion in one go, and should not cost a retraining.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.lab.timeline.pause();
      this.lab.stop();
      this.#result.clear();
    });
  }

  attributeChangedCallback(name: string): void {
    const { lab } = this;
    const report = (error: unknown): void => lab.notify(error);
    if (name === 'show') lab.configure({ shown: readNames(this, name, showNames, report) });
    else if (name === 'lock') lab.configure({ locks: new Locks(readNames(this, name, lockNames, report)) });
    else if (name === 'lang') this.#chooseLanguage();
    else if (name === 'experiment' || name === 'src') this.#openSource();
    else if (name !== 'theme' && this.#loaded) this.#applyAttribute(name);
    lab.refresh();
  }

  /** Changes only what the attribute names, so that the user's points survive. */
  #applyAttribute(name: string): void {
    const { lab } = this;
    const errors: unknown[] = [];
    const changed = readChange(this, name, lab.experiment, lab.locks, (error) => errors.push(error));
    const original =
      lab.differsFromOriginal && lab.original && readChange(this, name, lab.original, lab.locks, () => {});
    if (errors.length > 0) lab.notify(errors[0]);
    else lab.load(changed, original || changed);
  }

  #loadAttributes(): void {
    if (this.#loaded) return;
    let notice = this.lab.notice;
    const report = (error: unknown): void => {
      notice ??= error;
    };
    const data = readDataName(this, report);
    const experiment = experimentWith(data, readSettings(this, report));
    // A bare element, such as the site's own, is a workbench and nobody's figure.
    const authored = LabElement.observedAttributes.some((name) => this.hasAttribute(name));
    this.lab.load(experiment, authored ? experiment : undefined);
    this.lab.setEditing(data.name === 'points');
    this.#loaded = true;
    if (this.matches('[experiment],[src]')) this.#openSource();
    this.lab.notify(notice);
  }

  #openSource(): void {
    if (!this.#loaded) return;
    const missing = (): never => {
      throw loadFailure(() => this.#openSource());
    };
    const arrival = this.#loadSourceReader().then((part) => part.readSource(this), missing);
    this.open(arrival, { authored: true });
  }

  #opened(): void {
    this.#loaded = true;
    this.#opening = undefined;
    this.#adapt();
    this.dispatchEvent(new Event('load'));
  }

  #adapt(): void {
    const { lab } = this;
    this.#chooseLanguage();
    lab.timeline.setVisible(this.#surroundings.near);
    if (this.#surroundings.near && !lab.started && !this.#blocked) {
      try {
        core();
      } catch {
        this.#blocked = true;
      }
      if (!this.#blocked) {
        this.#loadAttributes();
        // The site's own page sets `data-lab-opening` until its script has read the address.
        if (!this.#opening && !this.closest('[data-lab-opening]')) lab.start();
      }
    }
    if (this.#surroundings.near && lab.training && lab.training === this.#suspended) lab.resume();
    lab.refresh();
  }

  async #chooseLanguage(): Promise<void> {
    const wanted = (): Lab['language'] => chooseLanguage(this.#surroundings.languageTag);
    const { lab } = this;
    const language = wanted();
    this.#translating = language !== lab.language;
    if (!this.#translating) return;
    try {
      const t = await loadMessages('lab', language);
      if (language !== wanted()) return;
      lab.configure({ language, t });
      this.#parts = this.#newParts();
      if (lab.notice === this.#untranslated) lab.notify(undefined);
    } catch {
      const { missing, retry } = languages[language];
      this.#untranslated = new Question(() => missing, [{ label: () => retry, act: () => this.#chooseLanguage() }]);
      lab.notify(this.#untranslated);
    }
    this.#translating = false;
    lab.refresh();
  }

  #newParts(): Parts {
    return new Parts(this.lab, this.#factories, (sheet) => this.#adopt(sheet));
  }

  /** Adopted sheets are shared by all elements, and allowed where a security policy forbids inline styles. */
  #adopt({ styleSheet }: CSSResult): void {
    if (styleSheet && !this.#root.adoptedStyleSheets.includes(styleSheet))
      this.#root.adoptedStyleSheets = [...this.#root.adoptedStyleSheets, styleSheet];
  }

  #requestRender(): void {
    // A training under way may end in a moment. Waiting saves a flicker, and keeps drawing out of the task that began it.
    const urgency = this.lab.training?.state === 'running' ? 'soon' : 'now';
    if (this.#renderRequest === urgency || this.#renderRequest === 'now') return;
    this.#renderRequest = urgency;
    const draw = (): void => {
      if (this.#renderRequest !== urgency) return;
      this.#renderRequest = undefined;
      if (this.isConnected) this.#render();
    };
    if (urgency === 'now') queueMicrotask(draw);
    else setTimeout(draw, 30);
  }

  /** A training reports ten times a second. Off screen it gets about a second, in which any short one finishes. */
  #suspendIfUnseen(): void {
    const { training } = this.lab;
    if (this.#surroundings.near || training?.state !== 'running') this.#unseenReports = 0;
    else if (++this.#unseenReports > 10) {
      this.#suspended = training;
      training.cancel();
    }
  }

  #render(): void {
    const { lab } = this;
    const began = performance.now();
    this.#suspendIfUnseen();
    // On a slow machine even a short training takes a few turns, and should not flash by as a state of its own.
    if (lab.started) this.#startedAt ||= performance.now();
    const beginning = lab.training?.state === 'running' && !this.#seen && performance.now() < this.#startedAt + 400;
    const waiting = !this.#blocked && (!lab.started || this.#translating || beginning);
    this.#seen ||= !waiting;
    const content = this.#blocked
      ? html`<p class="notice" role="alert">${lab.t.errors.noWebAssembly}</p><slot></slot>`
      : this.#layout.render(this.#parts);
    const scheme = this.getAttribute('theme') ?? this.#surroundings.scheme;
    const focused = this.#root.querySelector(':focus');
    const status = this.#root.querySelector<HTMLElement>('[part=status]');
    const refuge = focused?.closest<HTMLElement>('.panel') ?? status;
    if (!lab.editing) releaseRoom(this.#root);
    render(
      html`<div class="frame"><slot name="poster" ?hidden=${this.#seen}></slot><div class="lab ${scheme === 'dark' ? 'dark' : ''} ${waiting ? 'waiting' : ''} ${lab.canDraw && lab.editing ? 'editing' : ''}" part="lab" tabindex="-1" lang=${lab.language} @dragover=${this.receive} @drop=${this.receive} @pointerdown=${this.#press} @change=${this.#entered} @focusout=${lab.endEntry} @keydown=${this.#keys}>${content}</div></div>${this.#surroundings.probe}`,
      this.#root,
    );
    // Painting a crowd of points on top of a slow render would make a long task.
    FigureElement.paintsLater = lab.started && lab.sample.labels.length > 5000 && performance.now() > began + 6;
    // A remedy's button goes once it has worked, and must not take the keyboard's place with it.
    if (focused && !focused.isConnected) refuge?.focus({ preventScroll: true });
  }

  readonly #entered = ({ target }: Event): void => {
    if ((target as Element).matches('.number, [type=range]')) this.lab.endEntry();
  };

  /** It captures, so as to come before the change that a press on the figure makes. */
  readonly #press = {
    capture: true,
    handleEvent: (event: PointerEvent): void => {
      holdMessages(event);
      this.lab.finishChange();
    },
  };

  readonly #keys = (event: KeyboardEvent): void => {
    this.lab.finishChange();
    const key = event.key?.toLowerCase();
    const target = event.target as Element;
    const command = event.ctrlKey || event.metaKey;
    // The host cannot see that a key went to a field in here, and would take it for one of its own shortcuts.
    if (!command && /^(.$|arrow|home|end|backspace|delete)/.test(key) && target.matches('input, select, textarea'))
      event.stopPropagation();
    undoByKey(this.lab, event);
  };
}
