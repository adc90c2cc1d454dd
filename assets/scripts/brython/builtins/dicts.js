// A dict keeps `[key, value]` in a Map, so any key keeps its place and none can be taken for a property.
// Variables and attributes are the properties of a namespace, which is a dict too once Python holds it.
(function ($B) {
  const _b_ = $B.builtins;
  const dict = _b_.dict,
    None = _b_.None,
    NULL = $B.NULL,
    NotImplemented = _b_.NotImplemented;

  $B.empty_dict = () => ({ [$B.OB_TYPE]: dict });
  $B.assign_dict = (owner, members) => Object.assign((owner[$B.DICT] ??= $B.empty_dict()), members);
  $B.str_dict_get = (names, name, otherwise = NULL) => (Object.hasOwn(names, name) ? names[name] : otherwise);
  $B.str_dict_set = (names, name, value) => (names[name] = value);

  // The compiler's own variables start with a dollar.
  function pairsOf(self) {
    if (self.$pairs) return self.$pairs;
    return new Map(Object.entries(self).flatMap((pair) => (pair[0][0] === "$" ? [] : [[pair[0], pair]])));
  }

  // The one value that stands for all keys equal to this one: a string, a number, or the first such key to be stored.
  function ownSlotOf(self, key, isStoring, isRemoving) {
    if (typeof key !== "object" || key === null) return typeof key === "boolean" ? +key : key;
    const owner = $B.search_in_mro($B.get_class(key), "__hash__").d_type;
    if (owner === _b_.object || key === None) return key;
    if (owner === _b_.str || owner === _b_.int) return key.value;
    if (owner === _b_.complex && !key.pair[1]) return ownSlotOf(self, $B.fast_float(key.pair[0]));
    if (owner === _b_.float)
      return Number.isInteger(key.value) ? $B.narrowed(BigInt(key.value)) : key.value === key.value ? key.value : key;
    const hash = $B.$hash(key),
      alike = self.$alike?.get(hash) ?? [];
    const stored = alike.find((each) => $B.is_or_equals(each, key));
    if (isStoring && !stored) (self.$alike ??= new Map()).set(hash, [...alike, key]);
    if (isRemoving && stored) {
      alike.splice(alike.indexOf(stored), 1);
      if (!alike.length) self.$alike.delete(hash);
    }
    return stored ?? key;
  }
  // An object with its own `__hash__` may also be equal to a string or a number.
  function mixedSlotOf(self, key, isStoring, isRemoving) {
    const isPlain = typeof key !== "object",
      same = (others) => others.find((each) => $B.is_or_equals(each, key));
    if (isPlain) {
      if (isStoring) self.$hasPlain = true;
      const stored = self.$alike && same(self.$alike.get($B.$hash(key)) ?? []);
      if (stored) key = stored;
    } else if (self.$hasPlain && $B.search_in_mro($B.get_class(key), "__hash__").ob_type === $B.function) {
      const hash = $B.$hash(key);
      key = same([...self.$pairs.keys()].filter((each) => typeof each !== "object" && $B.$hash(each) === hash)) ?? key;
    }
    return ownSlotOf(self, key, isStoring, isRemoving);
  }
  const slotOf = $B.uses("__hash__") ? mixedSlotOf : ownSlotOf;
  const pairAt = (self, key) => pairsOf(self).get(slotOf(self, key));

  $B.store = function (self, key, value) {
    if (!self.$pairs) return (self[$B.text(key)] = value);
    const slot = slotOf(self, key, true),
      pair = self.$pairs.get(slot);
    if (pair) pair[1] = value;
    else self.$pairs.set(slot, [key, value]);
  };

  function removed(self, key, otherwise = NULL) {
    const slot = slotOf(self, key, false, true),
      pair = pairsOf(self).get(slot);
    if (!pair) return otherwise === NULL ? $B.RAISE(_b_.KeyError, key) : otherwise;
    if (self.$pairs) self.$pairs.delete(slot);
    else delete self[slot];
    return pair[1];
  }

  function filled(self, pairs) {
    for (const [key, value] of pairs) $B.store(self, key, value);
    return self;
  }
  $B.dict = (pairs = []) => filled({ ob_type: dict, $pairs: new Map() }, pairs);
  $B.is_dict = (value) => $B.get_class(value).tp_mro.includes(dict);

  // What `**` takes from a value.
  $B.pairs_in = function (value) {
    if ($B.is_dict(value)) return [...pairsOf(value).values()];
    if ($B.get_class(value) === $B.JSObj) return Object.entries(value).map((pair) => pair.map((each) => $B.jsobj2pyobj(each)));
    if (!$B.defines(value, "keys")) $B.type_error(`'${$B.class_name(value)}' object is not a mapping`);
    return $B.array($B.special(value, "keys")).map((key) => [key, $B.item(value, key)]);
  };

  function updated(self, ...args) {
    const [sources, keywords] = args[args.length - 1]?.$kw ? [args.slice(0, -1), args[args.length - 1]] : [args];
    if (sources.length > 1) $B.type_error(`dict expected at most 1 argument, got ${sources.length}`);
    for (const source of sources) {
      const isMapping = $B.defines(source, "keys") || $B.get_class(source) === $B.JSObj;
      filled(self, isMapping ? $B.pairs_in(source) : $B.mapped($B.make_js_iterator(source), (pair) => $B.unpacked(pair, 2)));
    }
    return keywords ? filled(self, $B.bound("dict", [], { kwarg: "named" }, [keywords], $B.itself).named) : self;
  }

  function walk(self, pick) {
    const pairs = pairsOf(self),
      { size } = pairs;
    const changed = () => $B.RAISE(_b_.RuntimeError, "dictionary changed size during iteration");
    // A loop that swaps each key for a new one would never end.
    let left = size;
    const items = $B.mapped(pairs.values(), (pair) => (left-- ? pick(pair) : changed()));
    return $B.stepping(() => (pairs.size === size ? items.next() : changed()));
  }
  const keyOf = (pair) => pair[0];
  const holds = (self, [key, value]) => {
    const pair = pairAt(self, key);
    return !!pair && $B.is_or_equals(pair[1], value);
  };

  dict.$factory = (...args) => updated($B.dict(), ...args);
  dict.tp_new = (cls) => $B.instance(cls, $B.dict());
  dict.tp_init = (...args) => (updated(...args), None);
  dict.tp_hash = None;
  dict.tp_iter = (self) => walk(self, keyOf);
  dict.mp_length = (self) => pairsOf(self).size;
  dict.sq_contains = (self, key) => !!pairAt(self, key);
  dict.mp_ass_subscript = (self, key, value) => (value === NULL ? removed(self, key) : $B.store(self, key, value), None);
  dict.mp_subscript = function (self, key) {
    const pair = pairAt(self, key);
    return pair ? pair[1] : $B.defines(self, "__missing__") ? $B.special(self, "__missing__", key) : $B.RAISE(_b_.KeyError, key);
  };
  dict.tp_repr = (self) =>
    $B.once(
      self,
      "{...}",
      () =>
        `{${$B
          .pairs_in(self)
          .map((pair) => pair.map((each) => _b_.repr(each)).join(": "))
          .join(", ")}}`,
    );
  dict.tp_richcompare = function (self, other, op) {
    if (!$B.is_dict(other) || !$B.is_equality(op)) return NotImplemented;
    return (pairsOf(self).size === pairsOf(other).size && $B.pairs_in(self).every((pair) => holds(other, pair))) === (op === "__eq__");
  };
  dict.nb_or = (left, right) => ($B.is_dict(left) && $B.is_dict(right) ? $B.dict([left, right].flatMap($B.pairs_in)) : NotImplemented);
  dict.nb_inplace_or = updated;
  // Brython's own functions read their keywords through this.
  dict.$iter_items = (self) => $B.pairs_in(self).map(([key, value]) => ({ key, value }));

  const methods = (dict.tp_funcs = {});
  dict.tp_methods = "clear copy get items keys pop popitem setdefault update values __reversed__".split(" ");
  dict.classmethods = ["fromkeys"];
  methods.get = $B.builtin("get _ _ _", (self, key, otherwise = None) => (pairAt(self, key) ?? [key, otherwise])[1]);
  methods.pop = $B.builtin("pop _ _ _", removed);
  methods.update = (...args) => dict.tp_init(...args);
  methods.copy = $B.builtin("copy _", (self) => $B.dict($B.pairs_in(self)));
  methods.clear = $B.procedure("clear _", (self) => $B.pairs_in(self).forEach(([key]) => removed(self, key)));
  methods.setdefault = $B.builtin(
    "setdefault _ _ _",
    (self, key, value = None) => (pairAt(self, key) ?? ($B.store(self, key, value), [key, value]))[1],
  );
  methods.popitem = $B.builtin("popitem _", (self) => {
    const [key] = $B.pairs_in(self).pop() ?? $B.RAISE(_b_.KeyError, "popitem(): dictionary is empty");
    return $B.fast_tuple([key, removed(self, key)]);
  });
  methods.fromkeys = $B.builtin("fromkeys _ _ _", (cls, keys, value = None) => {
    const made = $B.$call(cls);
    for (const key of $B.make_js_iterator(keys)) $B.put(value, made, key);
    return made;
  });

  const keys = $B.dict_keys,
    values = $B.dict_values,
    items = $B.dict_items;
  methods.keys = $B.builtin("keys _", (owner) => ({ ob_type: keys, owner, pick: keyOf }));
  methods.values = $B.builtin("values _", (owner) => ({ ob_type: values, owner, pick: (pair) => pair[1] }));
  methods.items = $B.builtin("items _", (owner) => ({ ob_type: items, owner, pick: (pair) => $B.fast_tuple(pair.slice()) }));
  keys.tp_iter = values.tp_iter = items.tp_iter = (view) => walk(view.owner, view.pick);
  keys.mp_length = values.mp_length = items.mp_length = (view) => pairsOf(view.owner).size;
  keys.tp_repr =
    values.tp_repr =
    items.tp_repr =
      (view) => $B.once(view, "...", () => `${$B.class_name(view)}([${$B.listed($B.array(view))}])`);
  keys.sq_contains = (view, key) => !!pairAt(view.owner, key);
  items.sq_contains = (view, pair) => pair?.length === 2 && $B.$isinstance(pair, _b_.tuple) && holds(view.owner, pair);
  keys.tp_hash = items.tp_hash = None;

  keys.tp_funcs = {};
  values.tp_funcs = {};
  items.tp_funcs = {};
  keys.tp_methods = items.tp_methods = ["isdisjoint", "__reversed__"];
  values.tp_methods = ["__reversed__"];
  methods.__reversed__ =
    keys.tp_funcs.__reversed__ =
    values.tp_funcs.__reversed__ =
    items.tp_funcs.__reversed__ =
      (self) => $B.iterating([...(self.pick ? walk(self.owner, self.pick) : walk(self, keyOf))].reverse().values());
  if ($B.uses("mapping")) for (const cls of [keys, values, items]) $B.add_attribute(cls, "mapping", (view) => $B.read_only(view.owner));
})(__BRYTHON__);
