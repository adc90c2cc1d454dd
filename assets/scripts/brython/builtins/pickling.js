// What CPython's `pickle` and `sys` ask of a value. Neither is here, but a program may ask the same.
(function ($B) {
  const _b_ = $B.builtins;
  const None = _b_.None;
  const tuple = (...items) => $B.fast_tuple(items);

  function stateOf(self) {
    const cls = $B.get_class(self),
      pairs = $B.pairs_in(self[$B.DICT] ?? $B.dict());
    const isSlot = ([name]) => $B.search_in_mro(cls, name)?.ob_type === $B.slot;
    const orNone = (chosen) => (chosen.length ? $B.dict(chosen) : None);
    const others = orNone(pairs.filter((pair) => !isSlot(pair)));
    return pairs.some(isSlot) ? tuple(others, orNone(pairs.filter(isSlot))) : others;
  }
  if ($B.uses("__getstate__", "__reduce__", "__reduce_ex__")) $B.add_method(_b_.object, "__getstate__", stateOf);

  function restore(self, state) {
    if (state !== None) for (const [name, value] of $B.pairs_in(state)) $B.set(value, self, $B.text(name));
  }
  if ($B.uses("__setstate__")) $B.add_method(_b_.BaseException, "__setstate__", $B.procedure("__setstate__ _ _", restore));

  // A class, the arguments that make the value again, and the attributes to give it then.
  const recipe = (self, ...args) => tuple($B.get_class(self), tuple(...args), $B.special(self, "__getstate__"));
  const ofSet = (self) => recipe(self, $B.$list($B.array(self)));
  const ofSteps = ({ ob_type, start, stop, step }) => tuple(ob_type, tuple(start, stop, step));
  if ($B.uses("__reduce__", "__reduce_ex__")) {
    $B.add_to_types("__reduce__", {
      object: (self) => $B.type_error(`cannot pickle '${$B.class_name(self)}' object`),
      BaseException: (self) => tuple(self.ob_type, self.args, ...[stateOf(self)].filter((state) => state !== None)),
      bytearray: (self) => recipe(self, self.source.map((code) => String.fromCharCode(code)).join(""), "latin-1"),
      set: ofSet,
      frozenset: ofSet,
      range: ofSteps,
      slice: ofSteps,
    });
    $B.add_method(_b_.object, "__reduce_ex__", (self) => $B.call_method(self, "__reduce__"));
  }

  if ($B.uses("__getnewargs__")) {
    $B.add_to_types("__getnewargs__", {
      int: (self) => tuple($B.int_value(self)),
      float: (self) => tuple($B.fast_float(self.value)),
      complex: (self) => tuple(...self.pair.map($B.fast_float)),
      str: (self) => tuple($B.text(self)),
      bytes: ({ source }) => tuple({ ob_type: $B.builtin_types.bytes, source }),
      tuple: (self) => tuple(tuple(...self)),
    });
  }

  // JavaScript tells no sizes. These are those of the two types whose size is the same in every 64-bit CPython.
  if ($B.uses("__sizeof__")) $B.add_to_types("__sizeof__", { object: () => 16, bytes: ({ source }) => 33 + source.length });
})(__BRYTHON__);
