// Positions, slices and ranges.
(function ($B) {
  const _b_ = $B.builtins;
  const slice = _b_.slice,
    range = _b_.range,
    None = _b_.None,
    NULL = $B.NULL,
    NotImplemented = _b_.NotImplemented;

  $B.position = function (key, length, label) {
    const at = $B.small(key);
    return at < -length || at >= length ? $B.RAISE(_b_.IndexError, label + "index out of range") : at < 0 ? at + length : at;
  };

  $B.repeating = (action) => (self, times) => {
    if (!$B.defines(times, "__index__")) return NotImplemented;
    const count = $B.small(times);
    return Math.abs(count) < 2 ** 63
      ? action(self, Math.max(0, count))
      : $B.RAISE(_b_.OverflowError, "cannot fit 'int' into an index-sized integer");
  };

  function indices({ start, stop, step }, length) {
    const stride = step === None ? 1 : $B.small(step) || $B.value_error("slice step cannot be zero");
    const [low, high] = stride < 0 ? [-1, length - 1] : [0, length];
    const place = (given, otherwise) =>
      given === None ? otherwise : Math.max(low, Math.min($B.small(given) + ($B.small(given) < 0 ? length : 0), high));
    return [place(start, stride < 0 ? high : low), place(stop, stride < 0 ? low : high), stride];
  }
  $B.indices = indices;

  $B.positions = function (key, length) {
    const [start, stop, step] = indices(key, length),
      found = [];
    for (let at = start; step < 0 ? at > stop : at < stop; at += step) found.push(at);
    return found;
  };
  $B.sliced = (items, key) => $B.positions(key, items.length).map((at) => items[at]);

  const parts = ({ start, stop, step }) => $B.fast_tuple([start, stop, step]);
  const members = () => ["start", "stop", "step"].map((name) => [name, 0, name, 1]);
  $B.slice = (start, stop, step = None) => ({ ob_type: slice, start, stop, step });
  slice.$factory = $B.builtin("slice _ _ _", (first, stop = NULL, step = None) =>
    stop === NULL ? $B.slice(None, first) : $B.slice(first, stop, step),
  );
  slice.tp_repr = (self) => `slice(${$B.listed(parts(self))})`;
  slice.tp_richcompare = (self, other, op) => (other?.ob_type === slice ? $B.rich_comp(op, parts(self), parts(other)) : NotImplemented);
  slice.tp_hash = None;
  slice.tp_members = members();
  slice.tp_methods = ["indices"];
  slice.tp_funcs = {};
  slice.tp_funcs.indices = $B.builtin("indices _ _", (self, length) =>
    $B.small(length) < 0
      ? $B.value_error("length should not be negative")
      : $B.fast_tuple(indices(self, $B.small(length)).map((each) => $B.narrowed(BigInt(each)))),
  );

  function made(...given) {
    const [start, stop, step] = given.map(BigInt),
      span = step < 0 ? start - stop - step - 1n : stop - start + step - 1n;
    const count = span < 0 ? 0n : span / (step < 0 ? -step : step);
    return { ob_type: range, start: $B.narrowed(start), stop: $B.narrowed(stop), step: $B.narrowed(step), count: $B.narrowed(count) };
  }
  const itemAt = (self, at) => $B.rich_op("__add__", self.start, $B.rich_op("__mul__", self.step, at));
  const likeness = ({ count, start, step }) => $B.fast_tuple([count, count ? start : None, count > 1 ? step : None]);

  range.$factory = $B.builtin("range _ _ _", (first, stop = NULL, step = 1) => {
    const given = (stop === NULL ? [0, first, step] : [first, stop, step]).map($B.PyNumber_Index);
    return given[2] ? made(...given) : $B.value_error("range() arg 3 must not be zero");
  });
  range.tp_iter = function (self) {
    let at = 0;
    return $B.stepping(() => (at < self.count ? { done: false, value: itemAt(self, at++) } : { done: true }));
  };
  range.tp_repr = (self) => `range(${$B.listed(parts(self).slice(0, self.step === 1 ? 2 : 3))})`;
  range.tp_hash = (self) => $B.$hash(likeness(self));
  range.tp_richcompare = (self, other, op) =>
    other?.ob_type === range && $B.is_equality(op) ? $B.rich_comp(op, likeness(self), likeness(other)) : NotImplemented;
  range.mp_length = (self) => self.count;
  range.mp_subscript = function (self, key) {
    if (key?.ob_type === slice) {
      const [start, stop, step] = indices(key, Number(self.count));
      return made(itemAt(self, start), itemAt(self, stop), BigInt(self.step) * BigInt(step));
    }
    const given = BigInt($B.PyNumber_Index(key)),
      at = given < 0 ? given + BigInt(self.count) : given;
    return at < 0 || at >= self.count ? $B.RAISE(_b_.IndexError, "range object index out of range") : itemAt(self, $B.narrowed(at));
  };

  function found(self, value) {
    if (!$B.is_int(value)) return $B.array(self).findIndex((item) => $B.is_or_equals(item, value));
    const offset = BigInt($B.int_value(value)) - BigInt(self.start),
      at = offset / BigInt(self.step);
    return offset % BigInt(self.step) || at >= self.count ? -1 : $B.narrowed(at);
  }
  range.sq_contains = (self, value) => found(self, value) >= 0;
  range.tp_members = members();
  range.tp_methods = ["count", "index"];
  range.tp_funcs = {};
  if ($B.uses("__reversed__")) $B.add_method(range, "__reversed__", (self) => $B.backwards(self));
  if ($B.uses("__bool__")) range.nb_bool = (self) => self.count > 0;
  range.tp_funcs.count = $B.builtin("count _ _", (self, value) => +(found(self, value) >= 0));
  range.tp_funcs.index = $B.builtin("index _ _", (self, value) =>
    found(self, value) < 0 ? $B.value_error(`${_b_.repr(value)} is not in range`) : found(self, value),
  );
})(__BRYTHON__);
