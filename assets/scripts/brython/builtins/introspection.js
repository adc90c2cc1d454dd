// What a program can ask about its own functions and classes. A page has only those that its code names.
(function ($B) {
  const _b_ = $B.builtins;
  const None = _b_.None;

  function members(value) {
    const namesIn = (owner) => Object.keys(owner?.[$B.DICT] ?? {}),
      cls = $B.is_type(value) ? value : $B.get_class(value);
    const names = new Set([value, ...(cls === $B.module ? [] : cls.tp_mro)].flatMap(namesIn));
    if (cls === $B.JSObj) for (const name in value) names.add(name);
    return $B.$list([...names].filter((name) => name[0] !== "$"));
  }
  _b_.dir = $B.builtin("dir _", (value) => _b_.sorted($B.defines(value, "__dir__") ? $B.special(value, "__dir__") : members(value)));
  if ($B.uses("__dir__")) $B.add_method(_b_.object, "__dir__", members);
  if ($B.uses("__subclasshook__")) $B.add_method(_b_.object, "__subclasshook__", () => _b_.NotImplemented, "classmethods");
  // `list[int]` is `list`.
  if ($B.uses("__class_getitem__")) {
    const generic = ["list", "tuple", "dict", "set", "frozenset", "enumerate", "BaseExceptionGroup"];
    $B.add_to_types("__class_getitem__", Object.fromEntries(generic.map((name) => [name, (cls) => cls])), "classmethods");
  }

  // The runtime as one module sees it.
  $B.naming_classes = (offered, module) =>
    Object.create(offered, {
      make_class: {
        value: (name, bases, body) =>
          offered.make_class(name, bases, (own, cell) => body(Object.assign(own, { __module__: module }), cell)),
      },
    });
  const moduleOf = (self) => $B.module_of(self.$function_infos[3]);
  if ($B.uses("__module__")) {
    $B.assign_dict(_b_.object, { __module__: "builtins" });
    $B.add_attribute(
      $B.function,
      "__module__",
      (self) => self.$module ?? moduleOf(self),
      (self, name) => (self.$module = name),
    );
    $B.add_attribute(
      _b_.type,
      "__module__",
      (cls) => ($B.is_builtin_type(cls) ? "builtins" : $B.search_in_mro(cls, "__module__")),
      (cls, name) => $B.assign_dict(cls, { __module__: name }),
    );
  }
  if ($B.uses("__globals__")) $B.add_attribute($B.function, "__globals__", (self) => $B.get_dict($B.load(moduleOf(self))));
  if ($B.uses("__closure__")) $B.add_attribute($B.function, "__closure__", () => None);

  // The build drops annotations.
  if ($B.uses("__annotations__")) {
    for (const cls of [_b_.type, $B.function]) {
      $B.add_attribute(
        cls,
        "__annotations__",
        (self) => self[$B.DICT]?.__annotations__ ?? (self.$annotations ??= $B.dict()),
        (self, value) => (self.$annotations = value),
      );
    }
  }

  if ($B.uses("__defaults__")) {
    $B.add_attribute(
      $B.function,
      "__defaults__",
      ({ $signature: { more } }) => (more.defaults ? $B.fast_tuple(more.defaults) : None),
      ({ $signature: { more } }, values) => (more.defaults = values === None ? undefined : $B.array(values)),
    );
  }
  if ($B.uses("__kwdefaults__")) {
    $B.add_attribute(
      $B.function,
      "__kwdefaults__",
      ({ $signature: { more } }) => (more.keywords ? Object.assign(more.keywords, $B.empty_dict()) : None),
      ({ $signature: { more } }, values) => (more.keywords = values === None ? undefined : Object.fromEntries($B.pairs_in(values))),
    );
  }

  const Code = $B.make_builtin_class("code");
  function code({ $function_infos, $signature: { names, more } }) {
    const { kwonly = 0, posonly = 0, vararg = [], kwarg = [] } = more;
    const made = $B.instance(Code);
    $B.assign_dict(made, {
      co_name: $function_infos[1],
      co_qualname: $function_infos[2],
      co_filename: $function_infos[3],
      co_argcount: names.length - kwonly,
      co_kwonlyargcount: kwonly,
      co_posonlyargcount: posonly,
      co_varnames: $B.fast_tuple(names.concat(vararg, kwarg)),
    });
    return made;
  }
  if ($B.uses("__code__")) $B.add_attribute($B.function, "__code__", (self) => (self.$code ??= code(self)));
})(__BRYTHON__);
