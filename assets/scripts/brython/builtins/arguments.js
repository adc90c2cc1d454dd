// Arguments on their way into a function. Keywords come last, as `{$kw: [{name: value}, ...mappings]}`.
(function ($B) {
  const _b_ = $B.builtins;
  const plural = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

  function separated(name, args) {
    const named = new Map();
    const given = args[args.length - 1]?.$kw;
    if (!given) return [args, named];
    for (const [key, value] of given.flatMap((part, at) => (at ? $B.pairs_in(part) : Object.entries(part)))) {
      if (typeof key !== "string") $B.type_error("keywords must be strings");
      if (named.has(key)) $B.type_error(`${name}() got multiple values for keyword argument '${key}'`);
      named.set(key, value);
    }
    return [args.slice(0, -1), named];
  }

  // A function's variables at its start. `collect` makes the value of `**kwargs`.
  $B.bound = function (name, names, { defaults = [], keywords = {}, kwonly = 0, posonly = 0, vararg, kwarg }, args, collect) {
    const [positional, named] = separated(name, args);
    const refuse = (reason) => $B.type_error(`${name}() ${reason}`);
    const most = names.length - kwonly,
      least = most - defaults.length,
      count = positional.length;
    const locals = {},
      extra = [],
      missing = [];
    for (let at = 0; at < count && at < most; at++) locals[names[at]] = positional[at];
    for (const [key, value] of named) {
      if (names.includes(key, posonly)) {
        if (Object.hasOwn(locals, key)) refuse(`got multiple values for argument '${key}'`);
        locals[key] = value;
      } else if (kwarg) extra.push([key, value]);
      else refuse(`got an unexpected keyword argument '${key}'`);
    }
    if (vararg) locals[vararg] = $B.fast_tuple(positional.slice(most));
    else if (count > most) {
      const range = least < most ? `from ${least} to ${most} positional arguments` : plural(most, "positional argument");
      refuse(`takes ${range} but ${count} ${count === 1 ? "was" : "were"} given`);
    }
    if (kwarg) locals[kwarg] = collect(extra);
    names.forEach((key, at) => {
      if (Object.hasOwn(locals, key)) return;
      if (at >= least && at < most) locals[key] = defaults[at - least];
      else if (Object.hasOwn(keywords, key)) locals[key] = keywords[key];
      else missing.push(key);
    });
    if (missing.length) {
      const kind = names.indexOf(missing[0]) < most ? "positional" : "keyword-only";
      refuse(`missing ${plural(missing.length, `required ${kind} argument`)}: '${missing.join("' and '")}'`);
    }
    return locals;
  };

  // In a signature, `_` has no keyword, `*name` has no position, and `...` is an array of all that have one.
  // Those that `body` gives a default may be left out. A name that is joined to a signature ends with a space,
  // or the linker would take it for a method that is wanted.
  $B.builtin = function (signature, body) {
    const [name, ...names] = signature.split(" ");
    const most = names.filter((each) => each[0] !== "*").length,
      least = body.length;
    function checked(...args) {
      let named = [];
      if (args[args.length - 1]?.$kw) [args, named] = separated(name, args);
      if (names[0] === "...") args = [args];
      const count = args.length;
      for (const [key, value] of named) {
        const at = Math.max(names.indexOf(key), names.indexOf("*" + key));
        if (at < count) $B.type_error(`${name}() got an unexpected keyword argument '${key}'`);
        args[at] = value;
      }
      if (count > most) $B.type_error(`${name}() got too many arguments`);
      for (let at = count; at < least; at++) if (!(at in args)) $B.type_error(`${name}() is missing an argument`);
      return body(...args);
    }
    checked.ob_type = $B.builtin_function_or_method;
    checked.$function_infos = ["", name, name];
    return checked;
  };

  // A built-in that is called for its effect.
  $B.procedure = (signature, body) =>
    $B.builtin(
      signature,
      Object.defineProperty((...args) => (body(...args), _b_.None), "length", { value: body.length }),
    );

  // Brython's own functions take their arguments through these.
  const namespace = (pairs) => Object.assign($B.empty_dict(), Object.fromEntries(pairs));
  $B.args = function (name, count, slots, args, keywords, vararg, kwarg, posonly) {
    const names = Object.keys(slots);
    return $B.bound(name, names, { keywords: keywords ?? {}, kwonly: names.length - count, posonly, vararg, kwarg }, [...args], namespace);
  };
  $B.parse_args_kw = function (name, args) {
    const [positional, named] = separated(name, [...args]);
    return [positional, namespace(named)];
  };
  $B.dict2kwarg = (keywords) => ({ $kw: [{}, keywords] });
})(__BRYTHON__);
