// The attributes that some built-in exceptions have besides `args`.
(function ($B) {
  const _b_ = $B.builtins;
  const None = _b_.None;

  // Until one is set, `values` works them out from the arguments.
  function fields(cls, names, values = () => []) {
    names.split(" ").forEach((name, at) =>
      $B.add_attribute(
        cls,
        name,
        (self) => self[$B.DICT][name] ?? values(self.args)[at] ?? None,
        (self, value) => $B.assign_dict(self, { [name]: value }),
      ),
    );
  }

  function keywordFields(cls, names) {
    const keys = names.split(" ");
    fields(cls, names);
    cls.tp_init = $B.procedure(`__init__ ... *${keys.join(" *")}`, ([self, ...args], ...values) => {
      self.args = $B.fast_tuple(args);
      values.forEach((value, at) => value !== undefined && $B.assign_dict(self, { [keys[at]]: value }));
    });
  }

  // It gives the slot for `str`, so that the linker keeps the fields whenever such an error can be made.
  function codecFields(cls, verb) {
    fields(cls, "encoding object start end reason", (args) => args);
    return (self) =>
      self.args.length === 5
        ? `'${self.args[0]}' codec can't ${verb} in position ${self.args[2]}: ${self.args[4]}`
        : _b_.BaseException.tp_str(self);
  }

  if ($B.uses("__context__")) fields(_b_.BaseException, "__context__");
  if ($B.uses(_b_.AttributeError)) keywordFields(_b_.AttributeError, "name obj");
  if ($B.uses(_b_.NameError, _b_.UnboundLocalError)) keywordFields(_b_.NameError, "name");
  if ($B.uses(_b_.ImportError, _b_.ModuleNotFoundError)) {
    keywordFields(_b_.ImportError, "name path");
    fields(_b_.ImportError, "msg", (args) => (args.length === 1 ? args : []));
  }
  if ($B.uses(_b_.SyntaxError, _b_.IndentationError, _b_.TabError)) {
    fields(_b_.SyntaxError, "msg filename lineno offset text end_lineno end_offset", ([message, place]) => [message].concat(place));
  }
  if ($B.uses("errno", "strerror")) fields(_b_.OSError, "errno strerror filename", (args) => (args.length > 1 ? args : []));
  if ($B.uses(_b_.SystemExit)) fields(_b_.SystemExit, "code", (args) => (args.length > 1 ? [args] : args));
  if ($B.uses(_b_.UnicodeTranslateError)) fields(_b_.UnicodeTranslateError, "encoding object start end reason", (args) => [None, ...args]);
  _b_.UnicodeEncodeError.tp_str = codecFields(_b_.UnicodeEncodeError, "encode characters");
  _b_.UnicodeDecodeError.tp_str = codecFields(_b_.UnicodeDecodeError, "decode bytes");
})(__BRYTHON__);
