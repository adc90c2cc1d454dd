// The attributes that `__slots__` gives a class. An instance keeps their values with any others that it has.
(function ($B) {
  const _b_ = $B.builtins;
  const NULL = $B.NULL;

  $B.slot = $B.make_builtin_class("member_descriptor");
  function held({ name }, owner) {
    if (!Object.hasOwn(owner[$B.DICT], name)) throw $B.attr_error(name, owner);
    return owner[$B.DICT][name];
  }
  $B.slot.tp_descr_get = (self, owner) => (owner === NULL || owner === _b_.None ? self : held(self, owner));
  $B.slot.tp_descr_set = function (self, owner, value) {
    if (value !== NULL) owner[$B.DICT][self.name] = value;
    else {
      held(self, owner);
      delete owner[$B.DICT][self.name];
    }
    return _b_.None;
  };
  $B.slot.tp_repr = ({ name, cls }) => `<member '${name}' of '${cls.tp_name}' objects>`;
  $B.slot.tp_members = [
    ["__name__", 0, "name", 1],
    ["__objclass__", 0, "cls", 1],
  ];

  const mangled = (name, cls) => (/^__(?!.*__$)/.test(name) ? cls.tp_name.replace(/^_*/, "_") + name : name);

  $B.add_slots = function (cls, given) {
    const names = $B.is_str(given) ? [given] : $B.array(given);
    for (const name of names.map((each) => mangled($B.text(each), cls))) {
      if (!/^__(dict|weakref)__$/.test(name)) cls[$B.DICT][name] ??= { ob_type: $B.slot, name, cls };
    }
    const isClosed = (base) => $B.is_builtin_type(base) || base.$isClosed;
    cls.$isClosed = !names.includes("__dict__") && !$B.is_subclass(cls, _b_.BaseException) && cls.tp_bases.every(isClosed);
  };
})(__BRYTHON__);
