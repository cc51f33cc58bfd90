/** Whether two JSON values are equal, in whatever order their fields stand. It stops at the first difference. */
export function same(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (typeof one !== 'object' || typeof other !== 'object' || !one || !other) return false;
  if (Array.isArray(one) && Array.isArray(other))
    return one.length === other.length && one.every((item, at) => same(item, other[at]));
  return Object.keys({ ...one, ...other }).every((name) => same(Reflect.get(one, name), Reflect.get(other, name)));
}
