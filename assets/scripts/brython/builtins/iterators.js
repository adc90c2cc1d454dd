// A built-in iterator is also one of JavaScript's. It has no `return`, so that a `break` leaves it open.
(function ($B) {
  const _b_ = $B.builtins;
  const None = _b_.None,
    NULL = $B.NULL,
    DONE = { done: true };
  $B.itself = (self) => self;

  function own() {
    return this;
  }
  $B.stepping = (next, ob_type = $B.iterator) => ({ ob_type, next, [Symbol.iterator]: own });
  $B.iterating = (items, ob_type) => $B.stepping(() => items.next(), ob_type);
  $B.mapped = (items, change, ob_type) =>
    $B.stepping(() => {
      const step = items.next();
      return step.done ? DONE : { done: false, value: change(step.value) };
    }, ob_type);
  $B.iterator.tp_iter = $B.iterator.tp_iternext = $B.itself;

  $B.stop = (value = None) => $B.RAISE(_b_.StopIteration, ...(value === None ? [] : [value]));

  // Calls `produce` for each item, until it raises `end`.
  $B.until = (end, produce) =>
    $B.stepping((sent) => {
      try {
        return { done: false, value: produce(sent) };
      } catch (error) {
        $B.RAISE_IF_NOT(error, end);
        return { done: true, value: error.args[0] ?? None };
      }
    });

  $B.$iter = function (value) {
    const iterator = $B.special(value, "__iter__");
    if (iterator !== _b_.NotImplemented) {
      return $B.defines(iterator, "__next__")
        ? iterator
        : $B.type_error(`iter() returned non-iterator of type '${$B.class_name(iterator)}'`);
    }
    if (!$B.defines(value, "__getitem__")) $B.type_error(`'${$B.class_name(value)}' object is not iterable`);
    let at = 0;
    return $B.until(_b_.IndexError, () => $B.item(value, at++));
  };

  $B.make_js_iterator = function (value) {
    if (value?.ob_type === _b_.list || value?.ob_type === _b_.tuple) return value.values();
    const iterator = $B.$iter(value);
    return iterator[Symbol.iterator] === own ? iterator : $B.until(_b_.StopIteration, () => $B.special(iterator, "__next__"));
  };
  $B.array = (value) => [...$B.make_js_iterator(value)];

  // The values for `count` targets, of which the one at `star` takes a list.
  $B.unpacked = function (value, count, star = -1) {
    const items = [];
    for (const item of $B.make_js_iterator(value)) {
      if (items.push(item) > count && star < 0) $B.value_error(`too many values to unpack (expected ${count})`);
    }
    const least = star < 0 ? count : count - 1;
    if (items.length < least)
      $B.value_error(`not enough values to unpack (expected ${star < 0 ? "" : "at least "}${least}, got ${items.length})`);
    if (star >= 0) items.splice(star, 0, $B.$list(items.splice(star, items.length - least)));
    return items;
  };

  _b_.iter = $B.builtin("iter _ _", (source, last = NULL) => {
    if (last === NULL) return $B.$iter(source);
    if (!_b_.callable(source)) $B.type_error("iter(v, w): v must be callable");
    return $B.iterating(
      (function* () {
        for (const item of $B.until(_b_.StopIteration, () => $B.$call(source))) {
          if ($B.is_or_equals(last, item)) return;
          yield item;
        }
      })(),
    );
  });

  _b_.next = $B.builtin("next _ _", (iterator, otherwise = NULL) => {
    if (!$B.defines(iterator, "__next__")) $B.type_error(`'${$B.class_name(iterator)}' object is not an iterator`);
    if (otherwise === NULL) return $B.special(iterator, "__next__");
    const step = $B.until(_b_.StopIteration, () => $B.special(iterator, "__next__")).next();
    return step.done ? otherwise : step.value;
  });

  // For `class Numbered(enumerate)`. Its instances aren't JavaScript's iterators, because it may have its own `__next__`.
  $B.as_base = function (base) {
    base[$B.DICT].__new__ = function (cls, ...args) {
      const items = $B.make_js_iterator(base.$factory(...args));
      return $B.instance(cls, { next: () => items.next() });
    };
    return base;
  };

  _b_.enumerate.tp_iter = _b_.enumerate.tp_iternext = $B.itself;
  _b_.enumerate.$factory = $B.builtin("enumerate iterable start", (items, start = 0) => {
    let at = 0;
    start = $B.PyNumber_Index(start);
    return $B.mapped($B.make_js_iterator(items), (item) => $B.fast_tuple([$B.rich_op("__add__", start, at++), item]), _b_.enumerate);
  });

  function zipped(sources, isStrict, ob_type) {
    const iterators = sources.map($B.make_js_iterator);
    return $B.stepping(() => {
      const row = [];
      for (const iterator of iterators) {
        const step = iterator.next();
        if (step.done) {
          if (isStrict && (row.length || iterators.slice(1).some((other) => !other.next().done)))
            $B.value_error("zip() arguments differ in length");
          return DONE;
        }
        row.push(step.value);
      }
      return { done: !row.length, value: row.length ? $B.fast_tuple(row) : None };
    }, ob_type);
  }
  _b_.zip.tp_iter = _b_.zip.tp_iternext = $B.itself;
  _b_.zip.$factory = $B.builtin("zip ... *strict", (sources, strict = false) => zipped(sources, $B.$bool(strict), _b_.zip));

  // A function that raises StopIteration ends the iterator that called it, as in `map(next, iterators)`.
  const ending = (items, ob_type) =>
    $B.stepping(() => {
      const step = $B.until(_b_.StopIteration, items.next).next();
      return step.done ? DONE : step.value;
    }, ob_type);

  _b_.map.tp_iter = _b_.map.tp_iternext = $B.itself;
  _b_.map.$factory = $B.builtin("map ...", ([change, ...sources]) => {
    if (!sources.length) $B.type_error("map() must have at least two arguments.");
    const results = $B.mapped(zipped(sources), (row) => $B.$call(change, ...row));
    return ending(results, _b_.map);
  });

  _b_.filter.tp_iter = _b_.filter.tp_iternext = $B.itself;
  _b_.filter.$factory = $B.builtin("filter _ _", (test, source) => {
    const items = $B.make_js_iterator(source);
    function next() {
      for (const value of items) if ($B.$bool(test === None ? value : $B.$call(test, value))) return { done: false, value };
      return DONE;
    }
    return ending({ next }, _b_.filter);
  });

  _b_.reversed.tp_iter = _b_.reversed.tp_iternext = $B.itself;
  $B.backwards = function (items) {
    let at = $B.size(items);
    return $B.stepping(() => (at > 0 && at <= $B.size(items) ? { done: false, value: $B.item(items, --at) } : DONE), _b_.reversed);
  };
  _b_.reversed.$factory = $B.builtin("reversed _", (items) => {
    if ($B.defines(items, "__reversed__")) return $B.special(items, "__reversed__");
    return $B.defines(items, "__getitem__") ? $B.backwards(items) : $B.type_error(`'${$B.class_name(items)}' object is not reversible`);
  });
})(__BRYTHON__);
