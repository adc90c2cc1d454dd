// `async def`, `await` and browser.aio, on promises.
(function ($B) {
  const _b_ = $B.builtins;
  const isCoroutine = (value) => value?.ob_type === $B.coroutine;

  $B.waiting = (body) => (locals, frame) => ({
    ob_type: $B.coroutine,
    start: () => body(locals, frame).catch((thrown) => Promise.reject($B.leaving(thrown, frame))),
  });

  $B.awaited = function (awaitable) {
    if (isCoroutine(awaitable)) {
      if (awaitable.started) $B.RAISE(_b_.RuntimeError, "cannot reuse already awaited coroutine");
      awaitable.started = true;
      return awaitable.start();
    }
    if (typeof awaitable?.then !== "function") {
      $B.type_error(`'${$B.class_name(awaitable)}' object can't be awaited`);
    }
    return Promise.resolve(awaitable).then((value) => $B.jsobj2pyobj(value));
  };

  $B.task = (coroutine) => $B.awaited(coroutine).catch($B.handle_error);

  $B.aio = {
    run(coroutine) {
      if (!isCoroutine(coroutine)) $B.type_error(`a coroutine was expected, got ${$B.class_name(coroutine)}`);
      $B.task(coroutine);
      return _b_.None;
    },
    sleep: (seconds) => ({
      ob_type: $B.coroutine,
      start: () => new Promise((resolve) => setTimeout(resolve, 1000 * $B.pyobj2jsobj(seconds), _b_.None)),
    }),
  };
})(__BRYTHON__);
