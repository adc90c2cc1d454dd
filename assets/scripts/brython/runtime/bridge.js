// The browser's objects as Python sees them. It takes the place of Brython's own layer, whose elements
// and events have methods that hide the browser's.
(function ($B) {
  const _b_ = $B.builtins;
  var JSOBJ = ($B.JSOBJ = Symbol());
  var PYOBJ_MAP = ($B.PYOBJ_MAP = new WeakMap());

  var jsobj2pyobj = ($B.jsobj2pyobj = function (value, owner) {
    switch (typeof value) {
      case "number":
        return Number.isSafeInteger(value) ? value + 0 : Number.isInteger(value) ? BigInt(value) : $B.fast_float(value);
      case "object":
        return Array.isArray(value) ? value : (PYOBJ_MAP.get(value) ?? value);
      case "function":
        if (value.ob_type) return value;
        return PYOBJ_MAP.get(value) ?? Object.assign((...args) => $B.call_js(value, owner, args), { [JSOBJ]: value });
      default:
        return value;
    }
  });

  var pyobj2jsobj = ($B.pyobj2jsobj = function (value) {
    if (Object(value) !== value) return value;
    const type = $B.get_class(value);
    if (type === $B.JSObj) return value;
    if ($B.is_str(value) || $B.is_real(value)) return value.value;
    if (type === $B.function || type === $B.method) return value[JSOBJ] ?? $B.callback(value);
    let copy = {};
    if ($B.is_list(value) || $B.is_tuple(value)) copy = value.map(pyobj2jsobj);
    else if ($B.is_dict(value)) copy = Object.fromEntries($B.pairs_in(value).map((pair) => pair.map(pyobj2jsobj)));
    else return value[JSOBJ] ?? value;
    PYOBJ_MAP.set(copy, value);
    return copy;
  });

  function passed(args) {
    if (args[args.length - 1]?.$kw) $B.type_error("A JavaScript function takes no keyword arguments");
    return args.map(pyobj2jsobj);
  }

  $B.call_js = function (method, owner, args) {
    const result = method.apply(owner, passed(args));
    return result == null && owner instanceof Node ? _b_.None : jsobj2pyobj(result);
  };

  function attribute(self, name) {
    const owner = typeof self === "function" ? (self[JSOBJ] ?? self) : self;
    const value = owner[name];
    if (value === null && owner instanceof Event) return _b_.None;
    if (value !== undefined || name in owner) return jsobj2pyobj(value, owner);
    if (name === "new" && typeof owner === "function") return (...args) => new owner(...passed(args));
    return _b_.object.tp_getattro(self, name);
  }

  $B.JSObj = $B.make_builtin_class("JSObject");
  $B.JSObj.tp_getattro = attribute;
  $B.JSObj.tp_setattro = function (self, name, value) {
    if (value === $B.NULL) delete self[name];
    else self[name] = pyobj2jsobj(value);
  };
  $B.JSObj.mp_ass_subscript = $B.JSObj.tp_setattro;
  $B.JSObj.mp_subscript = (self, key) => (key in self ? jsobj2pyobj(self[key], self) : $B.RAISE(_b_.KeyError, key));
  $B.JSObj.sq_contains = (self, item) => (self[Symbol.iterator] ? [...self].includes(pyobj2jsobj(item)) : item in self);
  $B.JSObj.sq_length = (self) => self.length;
  $B.JSObj.nb_bool = (self) => !Array.isArray(self) || self.length > 0;
  $B.JSObj.tp_iter = (self) =>
    $B.mapped((self[Symbol.iterator] ? self : Object.keys(self))[Symbol.iterator](), (value) => jsobj2pyobj(value));
  $B.JSObj.tp_repr = (self) => `<Javascript object: ${Object.prototype.toString.call(self)}>`;

  // An array reads as a list of its items would, but has `undefined` past its ends.
  var asList = (self) => $B.$list($B.array(self));
  $B.js_array = $B.make_builtin_class("JavascriptArray", [$B.JSObj]);
  $B.js_array.mp_subscript = (self, key) =>
    key?.ob_type === _b_.slice ? $B.sliced(self, key) : jsobj2pyobj(self[$B.small(key) + (key < 0 ? self.length : 0)]);
  $B.js_array.tp_richcompare = (self, other, op) =>
    Array.isArray(other) ? $B.rich_comp(op, asList(self), asList(other)) : _b_.NotImplemented;
  $B.js_array.mp_ass_subscript = (self, key, value) => (value === $B.NULL ? self.splice(key, 1) : (self[key] = pyobj2jsobj(value)));
  $B.js_array.tp_repr = (self) => _b_.repr(asList(self));
  $B.js_array.sq_concat = (self, other) => self.concat(pyobj2jsobj(asList(other)));
  $B.js_array.nb_inplace_add = (self, items) => (self.push(...pyobj2jsobj(asList(items))), self);
  $B.js_array.sq_repeat = (self, times) => pyobj2jsobj($B.rich_op("__mul__", asList(self), times));
  $B.js_array.tp_funcs = {};
  $B.js_array.tp_funcs.append = $B.procedure("append _ _", (self, item) => self.push(pyobj2jsobj(item)));
  $B.js_array.tp_funcs.extend = $B.procedure("extend _ _", (self, items) => $B.js_array.nb_inplace_add(self, items));
  $B.js_array.tp_methods = ["append", "extend"];

  $B.JSFunction = $B.make_builtin_class("JavascriptFunction");
  $B.JSFunction.tp_getattro = attribute;
  $B.JSFunction.tp_descr_get = (self, owner) => (owner === $B.NULL ? self : $B.method.$factory(self, owner));
  $B.JSFunction.tp_call = (self, ...args) => self(...args);

  $B.NullType = $B.make_builtin_class("NullType");
  $B.NullType.tp_repr = () => "<Javascript null>";
  $B.UndefinedType = $B.make_builtin_class("UndefinedType");
  $B.UndefinedType.tp_repr = () => "<Javascript undefined>";
})(__BRYTHON__);
