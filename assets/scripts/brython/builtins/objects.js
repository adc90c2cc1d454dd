// Attributes and calls. A class caches none of its methods, so any of them can be set later.
(function ($B) {
  const _b_ = $B.builtins;
  const object = _b_.object,
    type = _b_.type,
    NULL = $B.NULL,
    None = _b_.None;
  const has = Object.hasOwn;

  // Calls a method of the value's class. One that is missing gives NotImplemented.
  $B.special = function (owner, name, ...args) {
    const cls = $B.get_class(owner),
      found = $B.search_in_mro(cls, name);
    if (!found) return _b_.NotImplemented;
    const direct = found.ob_type === $B.function ? found : (found.wrapped ?? found.method);
    return direct ? direct(owner, ...args) : $B.$call(described(found, owner, cls), ...args);
  };
  $B.defines = (value, name) => $B.search_in_mro($B.get_class(value), name) !== undefined;

  // What a class's member is to an instance, or to the class itself if `owner` is NULL.
  const described = ($B.described = function (member, owner, cls) {
    if (member?.ob_type === $B.function) return owner === NULL ? member : $B.method.$factory(member, owner);
    const getter = $B.search_in_mro($B.get_class(member), "__get__");
    if (!getter) return member;
    return getter.wrapped ? getter.wrapped(member, owner, cls) : getter(member, owner === NULL ? None : owner, cls);
  });

  object.tp_getattro = function (self, name) {
    const cls = $B.get_class(self),
      member = $B.search_in_mro(cls, name, NULL),
      own = self?.[$B.DICT];
    if (own && has(own, name) && !$B.defines(member, "__set__")) return own[name];
    return member === NULL ? NULL : described(member, self, cls);
  };

  object.tp_setattro = function (self, name, value) {
    const cls = $B.get_class(self),
      member = $B.search_in_mro(cls, name),
      own = self && $B.get_dict(self);
    if (member && $B.defines(member, value === NULL ? "__delete__" : "__set__")) {
      if (value === NULL && !member.ob_type.tp_descr_set) $B.special(member, "__delete__", self);
      else $B.special(member, "__set__", self, value);
    } else if (!own || (value === NULL ? !has(own, name) : cls.$isClosed)) {
      throw $B.attr_error(name, self);
    } else if (value === NULL) delete own[name];
    else own[name] = value;
    return None;
  };

  type.tp_getattro = function (cls, name) {
    const general = $B.search_in_mro(cls.ob_type, name, NULL),
      member = $B.search_in_mro(cls, name, NULL);
    if (member !== NULL && !$B.defines(general, "__set__")) return described(member, NULL, cls);
    return general === NULL ? NULL : described(general, cls, cls.ob_type);
  };

  type.tp_setattro = function (cls, name, value) {
    if ($B.is_builtin_type(cls)) $B.type_error(`cannot set '${name}' attribute of immutable type '${cls.tp_name}'`);
    object.tp_setattro(cls, name, value);
    if ($B.uses("__getattr__") && name === "__getattr__") renewLookup(cls);
  };
  function renewLookup(cls) {
    $B.make_getattr(cls);
    cls.tp_subclasses.forEach(renewLookup);
  }

  $B.$getattr = function (owner, name, otherwise) {
    try {
      const value = $B.get_class(owner).$getattribute(owner, name);
      if (value !== NULL) return value;
    } catch (error) {
      if (otherwise === undefined || !$B.$isinstance(error, _b_.AttributeError)) throw error;
    }
    if (otherwise === undefined) throw $B.attr_error(name, owner);
    return otherwise;
  };

  // The value comes first because Python works it out first.
  $B.set = (value, owner, name) => void $B.special(owner, "__setattr__", name, value);
  $B.$delattr = (owner, name) => void $B.special(owner, "__delattr__", name);

  $B.$call = function (callable, ...args) {
    if (typeof callable === "function") return callable(...args);
    if (callable?.$factory) return callable.$factory(...args);
    if (!$B.defines(callable, "__call__")) $B.type_error(`'${$B.class_name(callable)}' object is not callable`);
    return $B.special(callable, "__call__", ...args);
  };

  // For rare members of built-in types. In the type's own list, their names would cost every page.
  $B.add_attribute = function (cls, name, get, set) {
    cls.tp_getset = [...(cls.tp_getset ?? []), name];
    Object.assign((cls.tp_funcs ??= {}), { [name + "_get"]: get, [name + "_set"]: set });
  };
  $B.add_method = function (cls, name, method, list = "tp_methods") {
    cls[list] = [...(cls[list] ?? []), name];
    (cls.tp_funcs ??= {})[name] = method;
  };

  // By the names of types, because to mention a type would link all of it.
  $B.add_to_types = function (name, methods, list) {
    for (const [key, method] of Object.entries(methods)) {
      if ($B.builtin_types[key]) $B.add_method($B.builtin_types[key], name, method, list);
    }
  };

  $B.instance = function (cls, value = {}) {
    value.ob_type = cls;
    if (!$B.is_builtin_type(cls)) $B.init_dict(value);
    return value;
  };

  // For int, float and str. An instance of a subclass holds the plain value.
  $B.holding = (base) => (cls, args, keywords) => {
    const value = base.$factory(...args, $B.dict2kwarg(keywords));
    return cls === base ? value : $B.instance(cls, { value: value.valueOf() });
  };

  object.$factory = $B.builtin("object", () => $B.instance(object));
  object.tp_new = (cls) => $B.instance(cls);
  const takeNothing = $B.procedure("object.__init__ _", (self) => self);
  // Where a class has only a `__new__` of its own, the arguments are for that.
  object.tp_init = function (self, ...args) {
    const member = (name) => $B.search_in_mro($B.get_class(self), name);
    return member("__init__").d_type === object && member("__new__").m_self !== object ? None : takeNothing(self, ...args);
  };
  object.tp_str = (self) => _b_.repr(self);
  object.tp_repr = (self) => `<${$B.class_name(self)} object>`;
  object.tp_richcompare = function (self, other, op) {
    if (op === "__eq__") return self === other || _b_.NotImplemented;
    const equal = op === "__ne__" ? $B.special(self, "__eq__", other) : _b_.NotImplemented;
    return equal === _b_.NotImplemented ? equal : !$B.$bool(equal);
  };
  object.tp_funcs.__dict___get = function (self) {
    if (!self?.[$B.DICT] || self.ob_type?.$isClosed) throw $B.attr_error("__dict__", self);
    return self[$B.DICT];
  };
  object.tp_funcs.__init_subclass__ = () => None;
  object.tp_getset = ["__class__", "__dict__"];
  object.tp_methods = ["__format__"];

  $B.function.tp_getset = ["__name__", "__qualname__", "__doc__", "__dict__"];
  $B.function.tp_members = [];

  // Without its space, the linker would take "setter" for the name of a method that is wanted.
  _b_.property.tp_descr_set = function (self, owner, value) {
    const [action, name, ...args] = value === NULL ? [self.prop_del, "deleter "] : [self.prop_set, "setter ", value];
    if (action === None)
      $B.RAISE(
        _b_.AttributeError,
        `property '${self.prop_get.$function_infos?.[1]}' of '${$B.class_name(owner)}' object has no ${name.trim()}`,
      );
    $B.$call(action, owner, ...args);
  };
})(__BRYTHON__);
