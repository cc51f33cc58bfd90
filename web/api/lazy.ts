export function once<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= make());
}

type Makers = Record<string, () => unknown>;
type Made<Given extends Makers> = { readonly [Name in keyof Given]: ReturnType<Given[Name]> };

const makersKey = Symbol();
const getters: Record<string, PropertyDescriptor> = {};

/**
 * Gives an object fields that are worked out when read. They are its own, so they can be spread and serialized.
 * All objects share the getters, because making new ones for each takes longer than a small run does.
 */
export function withLazy<Target extends object, Given extends Makers>(
  target: Target,
  makers: Given,
): Target & Made<Given> {
  Object.defineProperty(target, makersKey, { value: makers, configurable: true });
  for (const name of Object.keys(makers)) {
    getters[name] ??= {
      enumerable: true,
      configurable: true,
      get(this: { [makersKey]: Makers }) {
        return this[makersKey][name]();
      },
    };
    Object.defineProperty(target, name, getters[name]);
  }
  return target as Target & Made<Given>;
}
