// An Emscripten library that replaces the JavaScript half of Embind with one that does only what these bindings use:
// numbers, `val`, value objects, and classes with no base, overload or smart pointer. That is 4 kB less to download.
// Types are looked up when a call needs them, so nothing is resolved at the start. Quoted names must outlive Closure.

/** What the functions below share. Emscripten copies each one's text into core.js. */
const helpers = {
  $defineType: (id, fromWire, toWire, read = (address) => HEAPU32[address >> 2]) => {
    registeredTypes[id] = {
      'fromWireType': fromWire,
      'toWireType': toWire,
      'readValueFromPointer': (address) => fromWire(read(address)),
      argPackAdvance: 8,
    };
  },
  $definePlainType: (id, fromWire, read) => defineType(id, fromWire, (_cleanups, value) => value, read),
  $requireRegisteredType: (id) => registeredTypes[id],
  $readLatin1String: (address) => String.fromCharCode(...HEAPU8.subarray(address, HEAPU8.indexOf(0, address))),

  // The first type is the result's. A method's first argument is its object.
  $wrapFunction: (typeCount, typesAddress, invoker, target) => {
    const parameters = [...HEAPU32.subarray(typesAddress >> 2, (typesAddress >> 2) + typeCount)];
    const result = parameters.shift();
    const invoke = wasmTable.get(invoker);
    return (...values) => {
      const cleanups = [];
      const wires = parameters.map((id, index) => registeredTypes[id]['toWireType'](cleanups, values[index]));
      const returned = invoke(target, ...wires);
      runDestructors(cleanups);
      return registeredTypes[result]['fromWireType'](returned);
    };
  },
};

const registrations = {
  _embind_register_void: (id) => definePlainType(id, () => {}),
  _embind_register_bool: (id) => defineType(id, Boolean, (_cleanups, value) => (value ? 1 : 0)),
  _embind_register_integer: (id, _name, size, least) => {
    const spare = 32 - 8 * size;
    definePlainType(id, (wire) => (least ? (wire << spare) >> spare : (wire << spare) >>> spare));
  },
  _embind_register_float: (id, _name, size) => {
    if (size === 8) definePlainType(id, Number, (address) => HEAPF64[address >> 3]);
  },
  _embind_register_memory_view: (id, kind) => {
    const View = { 1: Uint8Array, 5: Uint32Array, 7: Float64Array }[kind];
    const view = (address) => new View(HEAPU8.buffer, HEAPU32[(address >> 2) + 1], HEAPU32[address >> 2]);
    definePlainType(id, view, Number);
  },
  _embind_register_bigint: () => {},
  _embind_register_std_string: () => {},
  _embind_register_std_wstring: () => {},

  _embind_register_emval: (id) => {
    const take = (handle) => {
      const value = Emval.toValue(handle);
      __emval_decref(handle);
      return value;
    };
    defineType(id, take, (_cleanups, value) => Emval.toHandle(value));
  },
  _embind_register_user_type: (id) => __embind_register_emval(id),
  _embind_register_optional: (id) => {
    __embind_register_emval(id);
    registeredTypes[id].optional = true;
  },

  _embind_register_value_object: (id, _name, _createSignature, creator, _destroySignature, destroyer) => {
    const [create, destroy, fields] = [wasmTable.get(creator), wasmTable.get(destroyer), []];
    const take = (address) => {
      const object = {};
      for (const field of fields) field.read(address, object);
      destroy(address);
      return object;
    };
    defineType(id, take, (cleanups, object) => {
      const address = create();
      for (const field of fields) field.write(address, object);
      cleanups.push(destroy, address);
      return address;
    });
    registeredTypes[id].fields = fields;
  },
  _embind_register_value_object_field: (
    id,
    nameAddress,
    outType,
    _getSignature,
    getter,
    getContext,
    inType,
    _setSignature,
    setter,
    setContext,
  ) => {
    const [name, get, set] = [readLatin1String(nameAddress), wasmTable.get(getter), wasmTable.get(setter)];
    registeredTypes[id].fields.push({
      read(address, object) {
        object[name] = registeredTypes[outType]['fromWireType'](get(getContext, address));
      },
      write(address, object) {
        const [type, cleanups] = [registeredTypes[inType], []];
        if (!(name in object || type.optional)) throw new TypeError(`Missing field: ${name}`);
        set(setContext, address, type['toWireType'](cleanups, object[name]));
        runDestructors(cleanups);
      },
    });
  },
  _embind_finalize_value_object: () => {},

  _embind_register_function: (name, typeCount, types, _signature, invoker, target) => {
    Module[readLatin1String(name)] = wrapFunction(typeCount, types, invoker, target);
  },

  _embind_register_class: (id, pointerId, constPointerId, ...rest) => {
    const [name, destroyer] = [rest.at(-3), rest.at(-1)];
    // Clones share one `owned`, and the last of them to be deleted destroys the object.
    const handleOf = (owned) => {
      owned.handles++;
      return Object.assign(Object.create(Class.prototype), { owned });
    };
    const ownedBy = (handle) => {
      if (handle instanceof Class && handle.owned) return handle.owned;
      throw new TypeError(`Expected a ${readLatin1String(name)} that has not been deleted`);
    };
    function Class(...values) {
      return registeredTypes[id].construct(...values);
    }
    Object.assign(Class.prototype, {
      'clone'() {
        return handleOf(ownedBy(this));
      },
      'isAliasOf'(other) {
        return ownedBy(this) === other.owned;
      },
      'isDeleted'() {
        return !this.owned;
      },
      'delete'() {
        const owned = ownedBy(this);
        this.owned = null;
        if (--owned.handles === 0) wasmTable.get(destroyer)(owned.address);
      },
    });
    for (const each of [id, pointerId, constPointerId])
      defineType(
        each,
        (address) => handleOf({ address, handles: 0 }),
        (_cleanups, handle) => ownedBy(handle).address,
      );
    Module[readLatin1String(name)] = registeredTypes[id].Class = Class;
  },
  _embind_register_class_constructor: (id, typeCount, types, _signature, invoker, target) => {
    registeredTypes[id].construct = wrapFunction(typeCount, types, invoker, target);
  },
  _embind_register_class_function: (id, name, typeCount, types, _signature, invoker, target) => {
    const call = wrapFunction(typeCount, types, invoker, target);
    registeredTypes[id].Class.prototype[readLatin1String(name)] = function (...values) {
      return call(this, ...values);
    };
  },

  // libc's abort() brings in signals, and so timers.
  _setitimer_js: () => {},
  proc_exit: () => {},
};

// These signatures are Embind's own business, so another version keeps its own half. So does the run that writes the types.
if (EMSCRIPTEN_VERSION.startsWith('4.0.9') && !EMBIND_GEN_MODE) {
  const library = { ...helpers, ...registrations };
  const borrowed = ['$Emval', '$registeredTypes', '$runDestructors', '$wasmTable', '_emval_decref'];
  const known = [...borrowed, ...Object.keys(library)];
  for (const [name, code] of Object.entries(library))
    library[`${name}__deps`] = known.filter((other) => other !== name && `${code}`.includes(other.replace('$', '')));
  addToLibrary(library);
}
