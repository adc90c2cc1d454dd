// What the standard library in assets/python/ needs of the runtime, and `print`.
(function ($B) {
  const _b_ = $B.builtins;

  // "math/floor.py" adds `floor` to `math`. Two bundles may each bring it, and a class must be made once.
  $B.supply = function (file, body, source) {
    const [module, name] = file.split(/[/.]/);
    const members = $B.get_dict($B.load(module));
    const offered = globalThis.__BRYTHON__;
    $B.file_cache[file] = source;
    if (!Object.hasOwn(members, name)) body(offered, offered.builtins, $B.definer(file), members, {});
  };

  // The console shows whole lines, so text without a newline waits for one, or for the running code to end.
  let waiting = "";
  function show() {
    // The linker takes a bare `console.log` for debugging, and drops it.
    if (waiting) window.console.log(waiting.replace(/\n$/, ""));
    waiting = "";
  }

  _b_.print = function (...args) {
    const [values, { sep = _b_.None, end = _b_.None, flush, ...others }] = $B.parse_args_kw("print", args);
    for (const name of Object.keys(others)) $B.type_error(`print() takes no '${name}' in the browser`);
    const text = (given, usual) =>
      given === _b_.None ? usual : $B.is_str(given) ? $B.make_str(given) : $B.type_error("sep and end must be None or strings");
    const line = values.map((value) => $B.make_str(value)).join(text(sep, " ")) + text(end, "\n");
    waiting += line;
    if (waiting.endsWith("\n")) show();
    else Promise.resolve().then(show);
    return _b_.None;
  };
})(__BRYTHON__);
