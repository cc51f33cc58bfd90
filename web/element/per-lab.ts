import type { Lab } from './lab.ts';

/** A function that gives each lab its own value, made at the first call. */
export function perLab<Value>(make: (lab: Lab) => Value): (lab: Lab) => Value {
  const values = new WeakMap<Lab, Value>();
  return (lab) => {
    if (!values.has(lab)) values.set(lab, make(lab));
    return values.get(lab) as Value;
  };
}
