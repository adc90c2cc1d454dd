// Brython keeps one stack of frames, $B.frame_obj, and coroutines that take turns would push onto and
// pop from each other's. So `await x` is compiled as `$B.resume(await $B.suspend(x))`: a coroutine takes
// its stack away while it waits, and puts it back in the very step in which it goes on.
(function ($B) {
  const _b_ = $B.builtins;
  const isCoroutine = (value) => value?.ob_type === $B.coroutine;

  function start(awaitable) {
    if (isCoroutine(awaitable)) {
      if (awaitable.$sent) $B.RAISE(_b_.RuntimeError, "cannot reuse already awaited coroutine");
      awaitable.$sent = true;
      return awaitable.$func(...awaitable.$args);
    }
    if (typeof awaitable?.then !== "function") {
      $B.RAISE(_b_.TypeError, `'${$B.class_name(awaitable)}' object can't be awaited`);
    }
    return Promise.resolve(awaitable).then((value) => $B.jsobj2pyobj(value));
  }

  $B.suspend = function (awaitable) {
    const stack = $B.frame_obj;
    const outcome = (failed) => (value) => {
      $B.frame_obj = null;
      return { stack, failed, value };
    };
    const promise = start(awaitable).then(outcome(false), outcome(true));
    $B.frame_obj = null;
    return promise;
  };

  $B.resume = function ({ stack, failed, value }) {
    $B.frame_obj = stack;
    if (failed) throw $B.exception(value);
    return value;
  };

  // A task starts on an empty stack, so it keeps none of its starter's frames alive.
  $B.task = function (coroutine) {
    const stack = $B.frame_obj;
    $B.frame_obj = null;
    try {
      return start(coroutine).catch($B.handle_error);
    } finally {
      $B.frame_obj = stack;
    }
  };

  const aio = $B.imported["browser.aio"];
  $B.module_setattr($B.imported.browser, "aio", aio);

  $B.module_setattr(aio, "run", function (coroutine) {
    if (!isCoroutine(coroutine)) $B.RAISE(_b_.TypeError, `a coroutine was expected, got ${$B.class_name(coroutine)}`);
    $B.task(coroutine);
    return _b_.None;
  });

  $B.module_setattr(aio, "sleep", function (seconds) {
    const delay = 1000 * _b_.float.$factory(seconds).value;
    const $func = () => new Promise((resolve) => setTimeout(() => resolve(_b_.None), delay));
    return { ob_type: $B.coroutine, $func, $args: [] };
  });
})(__BRYTHON__);
