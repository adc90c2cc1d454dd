// Errors on their way between Python, JavaScript and the console.
(function ($B) {
  const _b_ = $B.builtins;

  // JavaScript can throw, or reject with, any value. Python can catch only exceptions.
  $B.exception = function (thrown) {
    const error = thrown?.$py_exc ?? thrown;
    if (error?.ob_type) return error;
    const tooDeep = /call stack|much recursion/.test(thrown?.message);
    return Object.assign($B.EXC(tooDeep ? _b_.RecursionError : _b_.JavascriptError, String(thrown)), { $js_exc: thrown });
  };

  $B.raised = function (value, cause) {
    const error = $B.is_type(value) ? $B.$call(value) : value;
    if (!$B.$isinstance(error, _b_.BaseException)) $B.type_error("exceptions must derive from BaseException");
    if (cause) error.__cause__ = cause === _b_.None ? cause : $B.raised(cause);
    return error;
  };

  $B.leaving = function (thrown, frame) {
    const error = $B.exception(thrown);
    error.$left = { frame, inner: error.$left };
    return error;
  };

  // Only a preview has lines and their text.
  function traceback(error) {
    const lines = ["Traceback (most recent call last):"];
    for (let left = error.$left; left; left = left.inner) {
      const { file, line, name } = left.frame;
      lines.push(`  File "${file}", ${line ? `line ${line}, ` : ""}in ${name}`);
      const text = $B.file_cache[file]?.split("\n")[line - 1];
      if (text) lines.push("    " + text.trim());
    }
    return lines;
  }

  // Shows the traceback, and throws a real Error, which is what listeners on window can read.
  $B.handle_error = function (thrown) {
    const error = $B.exception(thrown);
    const detail = $B.make_str(error);
    const summary = $B.class_name(error) + (detail && ": " + detail);
    // A fault inside the runtime has a JavaScript stack that says more than the Python one.
    const stack = error.$js_exc?.stack;
    console.error([...traceback(error), summary, ...(stack ? [stack] : [])].join("\n"));
    throw Object.assign(new Error(summary), { $py_exc: error });
  };

  // It goes to the console too, where no `except` can hide it.
  $B.cut = (name) => () => {
    const error = new Error(`${name} was cut from this runtime, because no code in the build names it.`);
    console.error(error.message);
    throw error;
  };

  // What bundles see of the runtime. One from another build may ask for more.
  $B.offered = (parts) => Object.setPrototypeOf(parts, new Proxy({}, { get: (none, name) => $B.cut(String(name))() }));
})(__BRYTHON__);
