/** Remembers one value, and makes it again when any of its inputs is no longer the same object. */
export class Memo<Value> {
  #inputs: unknown[] | undefined;
  #value: Value | undefined;

  /** `discard` is given each value that is replaced. */
  constructor(private readonly discard?: (value: Value) => void) {}

  get(inputs: unknown[], make: () => Value): Value {
    if (this.#inputs?.length !== inputs.length || inputs.some((input, index) => input !== this.#inputs?.[index])) {
      this.clear();
      this.#value = make();
      this.#inputs = inputs;
    }
    return this.#value as Value;
  }

  clear(): void {
    if (this.#inputs) this.discard?.(this.#value as Value);
    this.#inputs = this.#value = undefined;
  }
}

/** A function that gives each object its own value, made at the first call. */
export function perObject<Key extends object, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const values = new WeakMap<Key, Value>();
  return (key) => {
    if (!values.has(key)) values.set(key, make(key));
    return values.get(key) as Value;
  };
}
