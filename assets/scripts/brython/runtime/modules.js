// Imports. Bundles define modules, and each runs when it is first imported. Nothing is ever fetched.
(function ($B) {
  const _b_ = $B.builtins;
  const defined = new Map();
  const parentOf = (name) => name.slice(0, Math.max(0, name.lastIndexOf(".")));

  function register(name, members) {
    const module = ($B.imported[name] = { ob_type: $B.module });
    $B.assign_dict(module, { __name__: name, ...members });
    return module;
  }

  $B.load = function (name) {
    if (Object.hasOwn($B.imported, name)) return $B.imported[name];
    const parent = parentOf(name) && $B.load(parentOf(name));
    if (Object.hasOwn($B.imported, name)) return $B.imported[name];
    if (!defined.has(name)) $B.raise_about(_b_.ModuleNotFoundError, name, `No module named '${name}'`);
    const { body, file } = defined.get(name);
    const module = register(name);
    const frame = { file, name: "<module>", line: 0 };
    try {
      const offered = $B.uses("__module__") ? $B.naming_classes(globalThis.__BRYTHON__, name) : globalThis.__BRYTHON__;
      body(offered, offered.builtins, $B.definer(file), $B.get_dict(module), frame);
    } catch (thrown) {
      delete $B.imported[name];
      throw $B.leaving(thrown, frame);
    }
    if (parent) $B.set_to_dict(parent, name.slice(name.lastIndexOf(".") + 1), module);
    return module;
  };

  function member(origin, name) {
    const value = $B.module_getattr($B.load(origin), name);
    if (value !== $B.NULL) return value;
    if (defined.has(`${origin}.${name}`)) return $B.load(`${origin}.${name}`);
    $B.raise_about(_b_.ImportError, origin, `cannot import name '${name}' from '${origin}'`);
  }

  // `from a import b, c as d` is "a b c:d".
  $B.take = function (locals, listed) {
    const [origin, ...items] = listed.split(" ");
    for (const item of items) {
      const [name, alias = name] = item.split(":");
      locals[alias] = member(origin, name);
    }
  };

  $B.module_of = (file) => file.replace(/(\/__init__)?\.py$/, "").replace(/\//g, ".");
  $B.define = function (file, body, source) {
    const name = $B.module_of(file);
    if (!defined.has(name)) defined.set(name, { body, file });
    $B.file_cache[file] = source;
  };

  $B.run = function (name) {
    try {
      $B.load(name);
    } catch (error) {
      $B.handle_error(error);
    }
  };

  $B.$__import__ = function (name, fromlist) {
    const module = $B.load(String(name));
    if (!fromlist.length) return $B.load(name.split(".")[0]);
    for (const item of fromlist) {
      if (defined.has(`${name}.${item}`)) member(name, item);
    }
    return module;
  };

  register("browser", { window, document, console, aio: register("browser.aio", $B.aio) });
  register("javascript", { JSON: register("javascript.JSON", $B.json), Math, NULL: null, UNDEFINED: undefined });
})(__BRYTHON__);
