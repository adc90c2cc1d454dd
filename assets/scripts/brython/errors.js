// Errors on their way between Python, JavaScript and the console.
(function ($B) {
  const _b_ = $B.builtins;

  // Brython reads its debug level here.
  $B.get_option = () => 0;

  // JavaScript can throw, or reject with, any value. Python can catch only exceptions.
  $B.exception = function (thrown) {
    let error = thrown?.$py_exc ?? thrown;
    if (!error?.ob_type) {
      error = $B.EXC(_b_.JavascriptError, String(thrown));
      error.$js_exc = thrown;
    }
    error.__traceback__ ??= $B.make_tb();
    return error;
  };

  function traceback(error) {
    const lines = ["Traceback (most recent call last):"];
    for (let entry = error.__traceback__; entry?.tb_frame; entry = entry.tb_next) {
      const { tb_frame: frame, tb_lineno: line } = entry;
      lines.push(`  File "${frame.__file__}", line ${line}, in ${frame[0] === frame[2] ? "<module>" : frame[0]}`);
      const text = $B.file_cache[frame.__file__]?.split("\n")[line - 1];
      if (text) lines.push("    " + text.trim());
    }
    return lines;
  }

  // Shows the traceback, and throws a real Error, which is what listeners on window can read.
  $B.handle_error = function (thrown) {
    const error = $B.exception(thrown);
    const detail = error instanceof Error ? error.message : String(_b_.str.$factory(error));
    const summary = $B.class_name(error) + (detail && ": " + detail);
    // A fault inside the runtime has a JavaScript stack that says more than the Python one.
    const stack = (error.$js_exc ?? error).stack;
    console.error([...traceback(error), summary, ...(stack ? [stack] : [])].join("\n"));
    throw Object.assign(new Error(summary), { $py_exc: error });
  };
})(__BRYTHON__);
