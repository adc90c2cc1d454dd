// Making classes and their instances.
(function ($B) {
  const _b_ = $B.builtins;
  const object = _b_.object,
    type = _b_.type,
    NULL = $B.NULL,
    None = _b_.None;

  $B.is_type = (value) => value?.tp_mro !== undefined;
  $B.is_subclass = function (cls, parent) {
    if ($B.is_type(parent)) return cls.tp_mro.includes(parent);
    const several = parent?.ob_type === $B.UnionType ? parent.args : parent;
    if (!Array.isArray(several) || $B.is_list(several)) $B.type_error("arg 2 must be a type, a tuple of types, or a union");
    return several.some((each) => $B.is_subclass(cls, each));
  };
  $B.$isinstance = (value, cls) => $B.is_subclass($B.get_class(value), cls);

  // A member of the classes that follow `after` in the order of `cls`.
  const inherited = (cls, after, name) => $B.search_in_mro({ tp_mro: cls.tp_mro.slice(cls.tp_mro.indexOf(after) + 1) }, name, NULL);

  // `cell` is where the methods' `super()` finds the class.
  function created(ob_type, name, given, members, cell = {}) {
    const bases = given.length ? [...given] : [object];
    for (const base of bases) {
      if (!(base?.tp_flags & $B.TPFLAGS.BASETYPE)) $B.type_error(`${_b_.repr(base)} is not an acceptable base type`);
    }
    if (members.__eq__) members.__hash__ ??= None;
    const tp_flags = bases.reduce((flags, base) => flags | base.tp_flags, $B.TPFLAGS.HEAPTYPE);
    const cls = {
      ob_type,
      tp_name: name,
      ht_qualname: name,
      tp_bases: bases,
      tp_base: bases[0],
      tp_flags,
      tp_subclasses: [],
      [$B.DICT]: members,
    };
    cell.type = cls;
    cls.tp_mro = $B.make_mro(cls);
    $B.make_getattr(cls);
    for (const base of bases) base.tp_subclasses.push(cls);
    if ($B.uses("__slots__") && members.__slots__ !== undefined) $B.add_slots(cls, members.__slots__);
    for (const [key, member] of Object.entries(members)) {
      if (member?.ob_type !== $B.function) $B.special(member, "__set_name__", cls, key);
    }
    inherited(cls, cls, "__init_subclass__").cm_callable?.(cls);
    return cls;
  }

  const metaclassOf = (bases, meta) => bases.reduce((best, base) => (base?.ob_type?.tp_mro.includes(best) ? base.ob_type : best), meta);

  $B.make_class = function (name, bases, body) {
    const members = $B.empty_dict(),
      cell = {},
      meta = metaclassOf(bases, type);
    body(members, cell);
    if (meta === type) return created(type, name, bases, members, cell);
    return $B.$call(meta, name, $B.fast_tuple(bases), $B.dict([...$B.pairs_in(members), ["__classcell__", cell]]));
  };

  // As in CPython, the variables of an ordinary function don't become members.
  _b_.__build_class__ = $B.builtin("__build_class__ ...", ([body, name, ...bases]) =>
    $B.make_class($B.text(name), bases, () => $B.$call(body)),
  );

  type.tp_new = function (meta, [name, bases, given]) {
    const { __classcell__: cell, ...members } = Object.fromEntries($B.pairs_in(given));
    return created(metaclassOf(bases, meta), $B.text(name), bases, Object.assign($B.empty_dict(), members), cell);
  };
  type.tp_init = () => None;
  type.$factory = $B.builtin("type _ _ _", (value, ...rest) => (rest.length ? type.tp_new(type, [value, ...rest]) : $B.get_class(value)));
  type.tp_repr = (cls) => `<class '${cls.tp_name}'>`;
  type.tp_funcs.__dict___get = (cls) => ($B.uses("__dict__", _b_.vars) ? $B.read_only(cls[$B.DICT]) : cls[$B.DICT]);
  type.tp_getset = ["__name__", "__qualname__", "__bases__", "__mro__", "__dict__", "__doc__"];
  type.tp_methods = ["mro", "__subclasses__"];
  type.tp_members = [["__base__", 0, "tp_base", 1]];
  type.classmethods = [];

  type.tp_call = function (cls, ...args) {
    const create = $B.search_in_mro(cls, "__new__");
    const made = create.m_self === object ? $B.instance(cls) : $B.$call(create, cls, ...args);
    if ($B.$isinstance(made, cls) && ($B.special(made, "__init__", ...args) ?? None) !== None) {
      $B.type_error("__init__() should return None");
    }
    return made;
  };

  _b_.super.$factory = (after, self) => ({ ob_type: _b_.super, after, self });
  _b_.super.tp_getattro = function ({ after, self }, name) {
    const cls = self.tp_mro?.includes(after) ? self : $B.get_class(self),
      member = inherited(cls, after, name);
    if ($B.uses("__class__", "__self__", "__self_class__", "__thisclass__")) {
      const own = { __class__: _b_.super, __self__: self, __self_class__: cls, __thisclass__: after };
      if (Object.hasOwn(own, name)) return own[name];
    }
    return member === NULL ? NULL : $B.described(member, cls === self ? NULL : self, cls);
  };
})(__BRYTHON__);
