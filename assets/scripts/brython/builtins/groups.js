// Exception groups, and `except*`.
(function ($B) {
  const _b_ = $B.builtins;
  const group = _b_.BaseExceptionGroup,
    None = _b_.None;
  const isGroup = (error) => $B.$isinstance(error, group);
  const grouped = (message, errors) => $B.$call(group, message, $B.$list(errors));

  group.tp_new = function (cls, args) {
    if (args.length !== 2) $B.type_error("an exception group takes a message and a sequence of exceptions");
    const message = $B.text(args[0]),
      exceptions = $B.fast_tuple($B.array(args[1]));
    const all = (kind) => exceptions.every((each) => $B.$isinstance(each, kind));
    if (!exceptions.length || !all(_b_.BaseException)) $B.value_error("second argument (exceptions) must hold one or more exceptions");
    if (!all(_b_.Exception) && $B.is_subclass(cls, _b_.Exception)) $B.type_error("Cannot nest BaseExceptions in an ExceptionGroup");
    const kind = cls === group && all(_b_.Exception) ? _b_.ExceptionGroup : cls;
    return Object.assign(_b_.BaseException.tp_new(kind, args), { message, exceptions });
  };
  group.tp_str = ({ message, exceptions: { length } }) => `${message} (${length} sub-exception${length > 1 ? "s" : ""})`;

  // The part that meets a condition and the part that doesn't. Either may be None.
  function split(error, condition) {
    const isType = $B.is_type(condition) || $B.is_tuple(condition);
    if (isType ? $B.$isinstance(error, condition) : $B.$bool($B.$call(condition, error))) return [error, None];
    if (!isGroup(error)) return [None, error];
    const parts = error.exceptions.map((each) => split(each, condition));
    return [0, 1].map((side) => {
      const kept = parts.map((pair) => pair[side]).filter((each) => each !== None);
      return kept.length ? partOf(error, kept) : None;
    });
  }

  function partOf(whole, errors) {
    const part = $B.call_method(whole, "derive", $B.$list(errors)),
      { __notes__ } = whole[$B.DICT];
    if (__notes__) part[$B.DICT].__notes__ = $B.$list($B.array(__notes__));
    return Object.assign($B.raised(part, whole.__cause__), { $left: whole.$left });
  }

  const methods = (group.tp_funcs = {});
  group.tp_getset = ["message", "exceptions"];
  group.tp_methods = ["derive", "split", "subgroup"];
  methods.message_get = (self) => self.message;
  methods.exceptions_get = (self) => self.exceptions;
  methods.derive = $B.builtin("derive _ _", (self, errors) => grouped(self.message, $B.array(errors)));
  methods.split = $B.builtin("split _ _", (self, condition) => $B.fast_tuple(split(self, condition)));
  methods.subgroup = $B.builtin("subgroup _ _", (self, condition) => split(self, condition)[0]);

  // A lone exception, caught by `except*`, is given as a group. What a clause raises again goes on with the rest.
  $B.sharing = function (caught) {
    let rest = caught,
      taken;
    const failures = [],
      returned = [];
    const leaves = (error) => (isGroup(error) ? error.exceptions.flatMap(leaves) : [error]);
    return {
      take(type) {
        if (rest === None) return null;
        [taken, rest] = split(rest, type);
        return taken === None ? null : isGroup(taken) ? taken : (taken = grouped("", [taken]));
      },
      fail: (thrown) => (thrown === taken && isGroup(caught) ? returned : failures).push($B.exception(thrown)),
      finish() {
        if (returned.length) {
          const left = [rest, ...returned].flatMap(leaves);
          [rest] = split(caught, (error) => left.includes(error));
        }
        if (rest !== None) failures.push(rest);
        if (failures.length) throw failures.length > 1 ? grouped("", failures) : failures[0];
      },
    };
  };
})(__BRYTHON__);
