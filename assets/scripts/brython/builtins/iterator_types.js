// Each container's own type of iterator, which knows how far it has gone. Other pages have one type for all.
(function ($B) {
  const _b_ = $B.builtins;
  // For going forwards, and backwards.
  const NAMES = {
    list: ["list_iterator", "list_reverseiterator"],
    tuple: ["tuple_iterator"],
    str: ["str_iterator"],
    bytes: ["bytes_iterator"],
    bytearray: ["bytearray_iterator"],
    range: ["range_iterator", "range_iterator"],
    set: ["set_iterator"],
    frozenset: ["set_iterator"],
    dict: ["dict_keyiterator", "dict_reversekeyiterator"],
    dict_keys: ["dict_keyiterator", "dict_reversekeyiterator"],
    dict_values: ["dict_valueiterator", "dict_reversevalueiterator"],
    dict_items: ["dict_itemiterator", "dict_reverseitemiterator"],
  };

  // `start` gives the plain iterator of `source`.
  function counting(cls, start, source) {
    const self = $B.stepping(() => {
      const step = self.items.next();
      if (step.done) self.hasEnded = true;
      else self.taken++;
      return step;
    }, cls);
    // What is added to a list meanwhile lies behind an iterator that goes backwards.
    const total = /reverse/.test(cls.tp_name) ? $B.size(source) : undefined;
    return Object.assign(self, { source, start, total, items: start(source), taken: 0 });
  }

  function remaining({ source, total, taken, hasEnded }) {
    if (hasEnded) return 0;
    if (!$B.defines(source, "__len__")) return _b_.NotImplemented;
    const size = $B.size(source),
      left = $B.rich_op("__sub__", total ?? size, taken);
    return left < 0 || left > size ? 0 : left;
  }

  function moveTo(self, position) {
    const at = $B.small(position);
    if (self.hasEnded) return;
    self.items = self.start(self.source);
    if (self.total !== undefined) self.total = $B.size(self.source);
    const passed = self.total === undefined ? at : self.total - 1 - at;
    for (self.taken = 0; self.taken < passed && !self.items.next().done; ) self.taken++;
  }

  function counted(cls) {
    if ($B.uses("__length_hint__")) $B.add_method(cls, "__length_hint__", $B.builtin("__length_hint__ _", remaining));
    if ($B.uses("__setstate__")) {
      if (!/^(set|dict)/.test(cls.tp_name)) $B.add_method(cls, "__setstate__", $B.procedure("__setstate__ _ _", moveTo));
    }
    return cls;
  }
  const plainType = (name) => Object.assign($B.make_builtin_class(name), { tp_iter: $B.itself, tp_iternext: $B.itself });
  const typeNamed = (name) => $B.created_types[name] ?? counted(plainType(name));

  function typed(name, start) {
    const cls = typeNamed(name),
      ascii = name === "str_iterator" && typeNamed("str_ascii_iterator");
    return (source) => counting(ascii && !/[^\0-\x7f]/.test($B.text(source)) ? ascii : cls, start, source);
  }

  function typeContainers() {
    for (const [name, [forwards, backwards]] of Object.entries(NAMES)) {
      const cls = $B.builtin_types[name];
      if (!cls?.tp_iter) continue;
      cls.tp_iter = typed(forwards, cls.tp_iter);
      if (backwards) $B.add_method(cls, "__reversed__", typed(backwards, cls.tp_funcs.__reversed__ ?? $B.backwards));
    }
  }

  function typeIter() {
    const plain = _b_.iter,
      calling = plainType("callable_iterator"),
      indexing = counted($B.iterator);
    _b_.iter = $B.builtin("iter _ _", (source, ...last) => {
      if (last.length) return $B.iterating(plain(source, ...last), calling);
      return $B.defines(source, "__iter__") ? plain(source) : counting(indexing, plain, source);
    });
  }

  function typeReversed() {
    const cls = counted(_b_.reversed),
      plain = cls.$factory;
    cls.$factory = $B.builtin("reversed _", (source) =>
      $B.defines(source, "__reversed__") ? plain(source) : counting(cls, plain, source),
    );
  }

  // A program has to hold an iterator, and then look at it.
  if ($B.uses(_b_.iter, _b_.reversed, "__iter__", "__reversed__")) {
    if ($B.uses("__name__", "__qualname__", "__class__", "__length_hint__", "__setstate__")) {
      typeContainers();
      if ($B.uses(_b_.iter)) typeIter();
      if ($B.uses(_b_.reversed)) typeReversed();
    }
  }
})(__BRYTHON__);
