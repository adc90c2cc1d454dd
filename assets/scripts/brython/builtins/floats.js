// Floats. Whatever rounds starts from the exact ratio, as CPython does, and not from a rounded product.
(function ($B) {
  const _b_ = $B.builtins;
  const float = _b_.float,
    None = _b_.None,
    NotImplemented = _b_.NotImplemented;

  $B.Float = function (value) {
    this.ob_type = float;
    this.value = value;
  };
  $B.Float.prototype.valueOf = function () {
    return this.value;
  };
  const boxed = ($B.fast_float = (value) => new $B.Float(value));

  $B.finite = (number) => (isFinite(number) ? number : $B.RAISE(_b_.OverflowError, "result too large for a float"));
  $B.is_real = (value) => $B.is_int(value) || $B.$isinstance(value, float);
  $B.real = (value) => ($B.is_int(value) ? $B.finite(Number($B.int_value(value))) : value.value);
  $B.is_negative = (number) => number < 0 || 1 / number < 0;

  $B.ratio = function (number) {
    if (number !== number) $B.value_error("cannot convert float NaN to integer");
    if (!isFinite(number)) $B.RAISE(_b_.OverflowError, "cannot convert float infinity to integer");
    let bottom = 1n;
    for (; !Number.isInteger(number); number *= 2) bottom *= 2n;
    return [BigInt(number), bottom];
  };

  // The BigInt nearest to number * 10 ** places.
  $B.shifted = function (number, places) {
    const [top, bottom] = $B.ratio(number),
      scale = 10n ** BigInt(Math.abs(places));
    return places < 0 ? $B.nearest(top, bottom * scale) : $B.nearest(top * scale, bottom);
  };

  const zero = (like) => ($B.is_negative(like) ? -0 : 0);
  function modulo(x, y) {
    const rest = x % $B.divisor(y);
    return rest === 0 ? zero(y) : rest < 0 !== y < 0 ? rest + y : rest;
  }
  function floored(x, y) {
    const rest = x % $B.divisor(y),
      near = (x - rest) / y - (rest && rest < 0 !== y < 0 ? 1 : 0),
      below = Math.floor(near);
    return near === 0 ? zero(x / y) : near - below > 0.5 ? below + 1 : below;
  }

  function power(x, y) {
    if (x === 1 || (x === -1 && Math.abs(y) === Infinity)) return 1;
    if (!isFinite(x) || !isFinite(y) || x === 0) return x === 0 && y < 0 && isFinite(y) ? $B.divisor(0) : x ** y;
    if (!Number.isInteger(y)) return x < 0 ? $B.complex_power([x, 0], [y, 0]) : $B.finite(y === 0.5 ? Math.sqrt(x) : x ** y);
    if (y === 2) return $B.finite(x * x);
    if (Math.abs(y) > 1100) return $B.finite(x ** y);
    // Engines differ in the last digit of `**`.
    const [top, bottom] = $B.ratio(x).map((part) => part ** BigInt(Math.abs(y)));
    return $B.finite(y < 0 ? $B.quotient(bottom, top) : $B.quotient(top, bottom));
  }

  const operator =
    (action, made = boxed) =>
    (left, right) =>
      $B.is_real(left) && $B.is_real(right) ? made(action($B.real(left), $B.real(right))) : NotImplemented;
  float.nb_add = operator((x, y) => x + y);
  float.nb_subtract = operator((x, y) => x - y);
  float.nb_multiply = operator((x, y) => x * y);
  float.nb_true_divide = operator((x, y) => x / $B.divisor(y));
  float.nb_floor_divide = operator(floored);
  float.nb_remainder = operator(modulo);
  float.nb_divmod = operator(
    (x, y) => [floored(x, y), modulo(x, y)].map(boxed),
    (pair) => $B.fast_tuple(pair),
  );
  float.nb_power = operator(power, (result) => (typeof result === "number" ? boxed(result) : result));
  float.nb_negative = (self) => boxed(-self.value);
  float.nb_absolute = (self) => boxed(Math.abs(self.value));
  float.nb_positive = float.nb_float = (self) => boxed(self.value);
  float.nb_bool = (self) => self.value !== 0;
  float.tp_hash = ({ value }) => (isFinite(value) ? $B.hash_of_ratio(...$B.ratio(value)) : Math.sign(value) * 314159 || 0);
  float.tp_richcompare = (self, other, op) => ($B.is_real(other) ? $B.ordered(op, self.value, $B.int_value(other)) : NotImplemented);

  const whole = (rounded) => (self) => $B.narrowed($B.ratio(rounded(self.value))[0]);
  float.nb_int = whole((number) => (number < 0 ? Math.ceil(number) : Math.floor(number)));

  // Of a number that is not negative. Exponents have two digits at least.
  $B.shortest = function (number) {
    if (!isFinite(number)) return number > 0 ? "inf" : "nan";
    if (number && (number < 1e-4 || number >= 1e16))
      return number.toExponential().replace(/([-+])(.)$/, (all, sign, digit) => sign + 0 + digit);
    return number + (Number.isInteger(number) ? ".0" : "");
  };
  float.tp_repr = ({ value }) => ($B.is_negative(value) ? "-" : "") + $B.shortest(Math.abs(value));

  function parsed(text) {
    const numeral = $B.numeral(text).replace(/(\d)_(?=\d)/g, "$1");
    if (!/^[-+]?((\d+\.?\d*|\.\d+)(e[-+]?\d+)?|inf(inity)?|nan)$/.test(numeral))
      $B.value_error(`could not convert string to float: ${_b_.repr(text)}`);
    return Number(numeral.replace(/inf.*/, "Infinity"));
  }

  float.tp_new = $B.holding(float);
  float.$factory = $B.builtin("float _", (value = 0) => {
    if ($B.$isinstance(value, [_b_.bytes, _b_.bytearray])) value = String.fromCharCode(...value.source);
    if ($B.is_str(value)) return boxed(parsed($B.text(value)));
    return $B.defines(value, "__float__") ? $B.special(value, "__float__") : boxed($B.real($B.PyNumber_Index(value)));
  });

  const methods = (float.tp_funcs = {});
  float.tp_methods = "as_integer_ratio conjugate is_integer __ceil__ __floor__ __format__ __round__ __trunc__".split(" ");
  float.tp_getset = ["real", "imag"];
  methods.conjugate = methods.real_get = (self) => boxed(self.value);
  methods.imag_get = () => boxed(0);
  methods.is_integer = $B.builtin("is_integer _", (self) => Number.isInteger(self.value));
  methods.as_integer_ratio = $B.builtin("as_integer_ratio _", (self) => $B.fast_tuple($B.ratio(self.value).map($B.narrowed)));
  methods.__ceil__ = whole(Math.ceil);
  methods.__floor__ = whole(Math.floor);
  methods.__trunc__ = (self) => float.nb_int(self);
  methods.__round__ = $B.builtin("round _ _", ({ value }, given = None) => {
    if (given === None) return $B.narrowed($B.shifted(value, 0));
    const places = Math.max(-400, Math.min($B.small(given), 400));
    return boxed(isFinite(value) ? $B.finite(Number(`${$B.shifted(value, places)}e${-places}`)) || zero(value) : value);
  });

  function hex({ value }) {
    if (!isFinite(value)) return float.tp_repr({ value });
    const [bits] = new BigUint64Array(Float64Array.of(Math.abs(value)).buffer),
      scale = Number(bits >> 52n),
      exponent = value ? (scale || 1) - 1023 : 0;
    const digits = value ? (bits % 2n ** 52n).toString(16).padStart(13, "0") : "0";
    return `${$B.is_negative(value) ? "-" : ""}0x${scale ? 1 : 0}.${digits}p${exponent < 0 ? "" : "+"}${exponent}`;
  }
  function fromHex(text) {
    if (/^[-+]?(inf|nan)/i.test(text)) return parsed(text);
    const [, sign, whole, part = "", exponent = 0] =
      /^([-+]?)(?:0x)?(?=\.?[\da-f])([\da-f]*)(?:\.([\da-f]*))?(?:p([-+]?\d+))?$/i.exec(text) ??
      $B.value_error("invalid hexadecimal floating-point string");
    const top = BigInt(`0x${whole}${part}`),
      shift = BigInt(Math.max(-2000 - 4 * text.length, Math.min(exponent - 4 * part.length, 2000)));
    const size = $B.finite(shift < 0 ? $B.quotient(top, 1n << -shift) : Number(top << shift));
    return sign === "-" ? -size : size;
  }
  if ($B.uses("__getformat__")) {
    const format = () => `IEEE, ${new Uint8Array(Uint16Array.of(1).buffer)[0] ? "little" : "big"}-endian`;
    $B.add_method(float, "__getformat__", format, "classmethods");
  }
  if ($B.uses("hex")) $B.add_method(float, "hex", $B.builtin("hex _", hex));
  if ($B.uses("fromhex")) {
    const method = $B.builtin("fromhex _ _", (cls, text) => $B.$call(cls, boxed(fromHex($B.trimmed(text)))));
    $B.add_method(float, "fromhex", method, "classmethods");
  }
})(__BRYTHON__);
