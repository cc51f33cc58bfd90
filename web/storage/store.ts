/**
 * JSON values by key, in the browser's storage. Nothing here throws. So that no tab writes over what another has stored,
 * callers read a value afresh before they change it, and keep things that are edited apart under keys of their own.
 */
class Store {
  /** What the browser would not take is held until the page closes. `null` is a removal. */
  readonly #unsaved = new Map<string, string | null>();
  #blocked = false;

  /** Even reading `localStorage` throws where it is blocked. */
  constructor(private readonly storage: () => Storage) {}

  /** Whether storage is blocked or full, so that a reload would lose work. */
  get atRisk(): boolean {
    return this.#blocked || this.#unsaved.size > 0;
  }

  /** Nothing, if there is no value or it is damaged. */
  read(key: string): unknown {
    const text = this.#unsaved.has(key) ? this.#unsaved.get(key) : this.#tryReading((storage) => storage.getItem(key));
    try {
      return JSON.parse(text ?? 'null') ?? undefined;
    } catch {
      return undefined;
    }
  }

  /** `undefined` removes the value. Returns whether it worked. Earlier writes that found no room are tried again. */
  write(key: string, value: unknown): boolean {
    this.#unsaved.set(key, JSON.stringify(value) ?? null);
    for (const [name, text] of this.#unsaved) {
      try {
        if (text === null) this.storage().removeItem(name);
        else this.storage().setItem(name, text);
        this.#unsaved.delete(name);
      } catch {
        // It stays unsaved.
      }
    }
    return !this.#unsaved.has(key);
  }

  keys(prefix: string): string[] {
    const keys = new Set([...(this.#tryReading(Object.keys) ?? []), ...this.#unsaved.keys()]);
    return [...keys].filter((key) => key.startsWith(prefix) && this.#unsaved.get(key) !== null);
  }

  /** Calls back whenever another tab may have written. A page that Back restores from the cache got no storage events. */
  watch(changed: () => void): void {
    addEventListener('storage', changed);
    addEventListener('pageshow', ({ persisted }) => persisted && changed());
  }

  #tryReading<Result>(at: (storage: Storage) => Result): Result | undefined {
    try {
      return at(this.storage());
    } catch {
      this.#blocked = true;
      return undefined;
    }
  }
}

/** Shared by all tabs, and kept when they close. */
export const store = new Store(() => localStorage);
/** This tab's own. */
export const tabStore = new Store(() => sessionStorage);

/** These keys sort by the time at which they were made. */
export const newKey = (): string => Date.now().toString(36) + Math.random().toString(36).slice(2, 8);

/** Whether this is a frame in another site's page, whose storage Safari forgets when it quits. */
export function inForeignFrame(): boolean {
  try {
    return top?.location.origin !== location.origin;
  } catch {
    return true;
  }
}
