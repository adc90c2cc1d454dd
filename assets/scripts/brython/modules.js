// Imports. Bundles define modules, and each runs when it is first imported. Nothing is ever fetched.
(function ($B) {
  const _b_ = $B.builtins;
  const defined = new Map();
  const parentOf = (name) => name.slice(0, Math.max(0, name.lastIndexOf(".")));

  function fail(type, name, message) {
    throw Object.assign($B.EXC(type, message), { name });
  }

  function load(name) {
    const parent = parentOf(name) && load(parentOf(name));
    if (Object.hasOwn($B.imported, name)) return $B.imported[name];
    if (!defined.has(name)) fail(_b_.ModuleNotFoundError, name, `No module named '${name}'`);
    const { body, isPackage } = defined.get(name);
    const module = ($B.imported[name] = $B.module.$factory(name));
    $B.module_setattr(module, "__package__", isPackage ? name : parentOf(name));
    try {
      body();
    } catch (error) {
      delete $B.imported[name];
      throw error;
    }
    if (parent) $B.module_setattr(parent, name.slice(name.lastIndexOf(".") + 1), module);
    return module;
  }

  function member(origin, name) {
    const value = $B.module_getattr(load(origin), name);
    if (value !== $B.NULL) return value;
    if (defined.has(`${origin}.${name}`)) return load(`${origin}.${name}`);
    fail(_b_.ImportError, origin, `cannot import name '${name}' from '${origin}'`);
  }

  $B.define = function (body, name, isPackage, file, source) {
    if (!defined.has(name)) defined.set(name, { body, isPackage });
    if (file) $B.file_cache[file] = source;
  };

  $B.run = function (name) {
    try {
      load(name);
    } catch (error) {
      $B.handle_error(error);
    }
  };

  $B.$__import__ = function (name, globals, locals, fromlist) {
    const module = load(String(name));
    if (!fromlist.length) return load(name.split(".")[0]);
    for (const item of fromlist) {
      if (defined.has(`${name}.${item}`)) member(name, item);
    }
    return module;
  };

  // `import a.b` and `import a.b as c`
  $B.import = function (name, fromlist, aliases = {}, locals = {}) {
    const module = load(name);
    const top = name.split(".")[0];
    if (Object.hasOwn(aliases, name)) aliases[name][0][aliases[name][1]] = module;
    else locals[top] = load(top);
  };

  $B.$import_from = function (origin, name, aliases, level, locals) {
    if (level) {
      let base = $B.frame_obj.frame[3].__package__;
      while (--level) base = parentOf(base);
      origin = origin ? `${base}.${origin}` : base;
    }
    const [namespace, alias] = Object.hasOwn(aliases, name) ? aliases[name] : [locals, name];
    namespace[alias] = member(origin, name);
  };
})(__BRYTHON__);
