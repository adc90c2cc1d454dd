// An int is a number while that is exact, and a BigInt beyond. It is never -0.
(function ($B) {
  const _b_ = $B.builtins;
  const int = _b_.int,
    bool = _b_.bool,
    None = _b_.None,
    NULL = $B.NULL,
    NotImplemented = _b_.NotImplemented;

  const plain = ($B.int_value = (value) => (typeof value === "boolean" ? +value : (value.value ?? value)));
  const narrowed = ($B.narrowed = (big) => (Number.isSafeInteger(Number(big)) ? Number(big) : big));
  const big = (value) => BigInt(plain(value));
  const size = (number) => (number < 0 ? -number : number);
  const bits = (number) => (number ? size(number).toString(2).length : 0);

  $B.PyNumber_Index = function (value) {
    if ($B.is_int(value)) return plain(value);
    const found = $B.special(value, "__index__");
    return $B.is_int(found) ? plain(found) : $B.type_error(`'${$B.class_name(value)}' object cannot be interpreted as an integer`);
  };
  // For a count or a position, where all that matters of a huge one is that it is huge.
  $B.small = (value) => Number($B.PyNumber_Index(value));

  $B.divisor = (number) => (number == 0 ? $B.RAISE(_b_.ZeroDivisionError, "division by zero") : number);
  const modulo = (x, y) => ((x % $B.divisor(y)) + y) % y;
  const floored = (x, y) => (x - modulo(x, y)) / y;
  const shift = (count) => (count < 0 ? $B.value_error("negative shift count") : count);

  // The BigInt nearest to x / y, where y is positive. A half goes to the even one.
  $B.nearest = function (x, y) {
    const below = floored(x, y),
      twice = 2n * (x - below * y);
    return twice > y || (twice === y && below & 1n) ? below + 1n : below;
  };

  // The number nearest to x / y. It rounds once, to 53 bits or to the fewer of a subnormal.
  $B.quotient = function (x, y) {
    const top = size(x),
      bottom = size(y);
    const scaled = (power) => (power < 0 ? [top << BigInt(-power), bottom] : [top, bottom << BigInt(power)]);
    const gap = bits(top) - bits(bottom),
      [a, b] = scaled(gap);
    const power = Math.max(gap - (a < b ? 53 : 52), -1074);
    // In two steps, because 2 ** 1074 is no number.
    const [first, second] = [power >> 1, (power + 1) >> 1].map((part) => Number(1n << BigInt(size(part))));
    const digits = Number($B.nearest(...scaled(power))),
      result = power < 0 ? digits / first / second : digits * first * second;
    return x < 0 !== y < 0 ? -result : result;
  };

  const operator = (action) => (left, right) => {
    if (!$B.is_int(left) || !$B.is_int(right)) return NotImplemented;
    const result = action(big(left), big(right));
    return typeof result === "bigint" ? narrowed(result) : result;
  };
  int.nb_add = operator((x, y) => x + y);
  int.nb_subtract = operator((x, y) => x - y);
  int.nb_multiply = operator((x, y) => x * y);
  int.nb_floor_divide = operator(floored);
  int.nb_remainder = operator(modulo);
  int.nb_divmod = operator((x, y) => $B.fast_tuple([floored(x, y), modulo(x, y)].map(narrowed)));
  int.nb_true_divide = operator((x, y) =>
    $B.fast_float(
      [x, $B.divisor(y)].every((each) => typeof narrowed(each) === "number") ? Number(x) / Number(y) : $B.finite($B.quotient(x, y)),
    ),
  );
  const exponentiated = operator((x, y) => (y < 0 ? _b_.float.nb_power(x, y) : x ** y));
  int.nb_power = $B.uses(_b_.pow)
    ? (x, y, modulus = None) => (modulus === None ? exponentiated(x, y) : _b_.pow(plain(x), y, modulus))
    : exponentiated;
  int.nb_lshift = operator((x, y) => x << shift(y));
  int.nb_rshift = operator((x, y) => x >> shift(y));
  int.nb_and = operator((x, y) => x & y);
  int.nb_or = operator((x, y) => x | y);
  int.nb_xor = operator((x, y) => x ^ y);
  int.nb_negative = (self) => narrowed(-big(self));
  int.nb_invert = (self) => narrowed(~big(self));
  int.nb_absolute = (self) => size(plain(self));
  int.nb_positive = int.nb_int = int.nb_index = plain;
  int.nb_float = (self) => $B.fast_float($B.real(self));
  int.nb_bool = (self) => plain(self) !== 0;
  int.tp_repr = (self) => String(plain(self));
  int.tp_hash = (self) => $B.hash_of_ratio(big(self), 1n);
  int.tp_richcompare = (self, other, op) => ($B.is_int(other) ? $B.ordered(op, plain(self), plain(other)) : NotImplemented);

  function inverse(number, modulus) {
    let [a, b, u, v] = [number, modulus, 1n, 0n];
    while (b) [a, b, u, v] = [b, a % b, v, u - (a / b) * v];
    return a === 1n ? u : $B.value_error("base is not invertible for the given modulus");
  }

  _b_.pow = $B.builtin("pow base exp mod", (base, exponent, modulus = None) => {
    if (modulus === None) return $B.rich_op("__pow__", base, exponent);
    if ($B.search_in_mro($B.get_class(base), "__pow__")?.ob_type === $B.function) return $B.special(base, "__pow__", exponent, modulus);
    if (![base, exponent, modulus].every($B.is_int)) $B.type_error("pow() 3rd argument not allowed unless all arguments are integers");
    const limit = size(big(modulus)) || $B.value_error("pow() 3rd argument cannot be 0");
    let factor = modulo(big(base), limit),
      result = 1n;
    if (big(exponent) < 0) factor = inverse(factor, limit);
    for (let left = size(big(exponent)); left; left >>= 1n, factor = (factor * factor) % limit) {
      if (left & 1n) result = (result * factor) % limit;
    }
    return narrowed(modulo(result, big(modulus)));
  });

  // Text as int() and float() read it: trimmed, in lower case, and with the digits of every script as 0 to 9.
  $B.numeral = (text) =>
    $B
      .trimmed(text)
      .toLowerCase()
      .replace(/(?![0-9])\p{Nd}/gu, (digit) => {
        let count = 0;
        while (/\p{Nd}/u.test(String.fromCodePoint(digit.codePointAt(0) - count - 1))) count++;
        return count % 10;
      });

  function parsed(text, given) {
    const [, sign, rest] = /^([-+]?)(.*)/s.exec($B.numeral(text));
    const marked = rest[0] === "0" && { b: 2, o: 8, x: 16 }[rest[1]];
    const base = given || marked || 10,
      digits = base === marked ? rest.replace(/^.._?/, "") : rest;
    const values = [...digits.replace(/_/g, "")].map((digit) => parseInt(digit, base));
    if (!/^[^_]+(_[^_]+)*$/.test(digits) || values.includes(NaN) || (!given && /^0[0_]*[1-9]/.test(rest))) {
      $B.value_error(`invalid literal for int() with base ${given}: ${_b_.repr(text)}`);
    }
    return narrowed(values.reduce((total, value) => total * BigInt(base) + BigInt(value), 0n) * (sign === "-" ? -1n : 1n));
  }

  int.tp_new = $B.holding(int);
  int.$factory = $B.builtin("int _ base", (value = 0, base = NULL) => {
    const radix = base === NULL ? 10 : $B.small(base);
    if (radix < 0 || radix === 1 || radix > 36) $B.value_error("int() base must be >= 2 and <= 36, or 0");
    if ($B.$isinstance(value, [_b_.bytes, _b_.bytearray])) value = String.fromCharCode(...value.source);
    if ($B.is_str(value)) return parsed($B.text(value), radix);
    if (base !== NULL) $B.type_error("int() can't convert non-string with explicit base");
    return $B.PyNumber_Index($B.defines(value, "__int__") ? $B.special(value, "__int__") : value);
  });

  const methods = (int.tp_funcs = {});
  int.tp_methods = "as_integer_ratio bit_count bit_length conjugate to_bytes __ceil__ __floor__ __format__ __round__ __trunc__".split(" ");
  int.tp_getset = ["real", "imag", "numerator", "denominator"];
  int.classmethods = ["from_bytes"];
  methods.conjugate =
    methods.__ceil__ =
    methods.__floor__ =
    methods.__trunc__ =
    methods.real_get =
    methods.numerator_get =
      (self) => plain(self);
  methods.imag_get = () => 0;
  methods.denominator_get = () => 1;
  methods.as_integer_ratio = $B.builtin("as_integer_ratio _", (self) => $B.fast_tuple([plain(self), 1]));
  methods.bit_length = $B.builtin("bit_length _", (self) => bits(plain(self)));
  methods.bit_count = $B.builtin("bit_count _", (self) => plain(self).toString(2).split("1").length - 1);
  methods.__round__ = $B.builtin("round _ _", (self, places = None) => {
    const unit = 10n ** BigInt(places === None ? 0 : Math.max(0, -$B.small(places)));
    return narrowed($B.nearest(big(self), unit) * unit);
  });

  const inOrder = (bytes, order) =>
    $B.text(order) === "big"
      ? bytes
      : $B.text(order) === "little"
        ? bytes.reverse()
        : $B.value_error("byteorder must be either 'little' or 'big'");
  const fitted = (number, length, signed) => ($B.$bool(signed) ? BigInt.asIntN : BigInt.asUintN)(8 * length, number);
  methods.to_bytes = $B.builtin("to_bytes _ length byteorder *signed", (self, count = 1, order = "big", signed = false) => {
    const length = $B.small(count),
      number = big(self);
    const bytes = inOrder(
      Array.from({ length }, (none, at) => Number((number >> BigInt(8 * (length - at - 1))) & 255n)),
      order,
    );
    if (length < 0) $B.value_error("length argument must be non-negative");
    return fitted(number, length, signed) === number
      ? _b_.bytes.$factory($B.$list(bytes))
      : $B.RAISE(_b_.OverflowError, "int too big to convert");
  });
  methods.from_bytes = $B.builtin("from_bytes _ bytes byteorder *signed", (cls, source, order = "big", signed = false) => {
    const bytes = inOrder(_b_.bytes.$factory($B.$iter(source)).source, order);
    return $B.$call(
      cls,
      narrowed(
        fitted(
          bytes.reduce((total, byte) => (total << 8n) + BigInt(byte), 0n),
          bytes.length,
          signed,
        ),
      ),
    );
  });

  const prefixed = (prefix, base) => (value) =>
    $B
      .PyNumber_Index(value)
      .toString(base)
      .replace(/^-?/, "$&" + prefix);
  _b_.bin = $B.builtin("bin _", prefixed("0b", 2));
  _b_.oct = $B.builtin("oct _", prefixed("0o", 8));
  _b_.hex = $B.builtin("hex _", prefixed("0x", 16));

  const logical = (action) => (left, right) =>
    typeof left === "boolean" && typeof right === "boolean" ? Boolean(action(left, right)) : action(left, right);
  bool.nb_and = logical(int.nb_and);
  bool.nb_or = logical(int.nb_or);
  bool.nb_xor = logical(int.nb_xor);
  bool.tp_repr = (self) => (self ? "True" : "False");
  if ($B.uses("__new__")) bool.tp_new = (cls, args) => bool.$factory(...args);
  bool.$factory = $B.builtin("bool _", (...given) => $B.$bool(given[0]));
})(__BRYTHON__);
