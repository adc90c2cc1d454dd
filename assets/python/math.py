"""Whole numbers are exact. docs/brython.md lists the functions whose last digit depends on the engine."""

from collections.abc import Callable, Iterable
from typing import Any

from javascript import Math

pi = 3.141592653589793
tau = 6.283185307179586
e = 2.718281828459045
inf = float("inf")
nan = float("nan")


def _real(x: Any) -> float:
    if not (hasattr(x, "__float__") or hasattr(x, "__index__")):
        raise TypeError(f"must be real number, not {type(x).__name__}")
    return float(x)


def _whole(n: Any) -> int:
    if not hasattr(n, "__index__"):
        raise TypeError(f"'{type(n).__name__}' object cannot be interpreted as an integer")
    return n.__index__()


def _natural(n: Any) -> int:
    n = _whole(n)
    if n < 0:
        raise ValueError(f"expected a non-negative integer, got {n}")
    return n


def _rounded(x: Any, method: str, function: Callable[[float], int]) -> int:
    if isinstance(x, int):
        return int(x)
    if type(x) is not float and hasattr(x, method):
        return getattr(x, method)()
    # `int` raises for an infinity or a NaN.
    return int(function(_real(x)))


def floor(x: float, /) -> int:
    return _rounded(x, "__floor__", Math.floor)


def ceil(x: float, /) -> int:
    return _rounded(x, "__ceil__", Math.ceil)


def trunc(x: float, /) -> int:
    return _rounded(x, "__trunc__", Math.trunc)


def isnan(x: float, /) -> bool:
    x = _real(x)
    return x != x


def isinf(x: float, /) -> bool:
    return abs(_real(x)) == inf


def isfinite(x: float, /) -> bool:
    return abs(_real(x)) < inf


def isclose(a: float, b: float, *, rel_tol: float = 1e-09, abs_tol: float = 0.0) -> bool:
    a, b = _real(a), _real(b)
    if rel_tol < 0 or abs_tol < 0:
        raise ValueError("tolerances must be non-negative")
    if not (isfinite(a) and isfinite(b)):
        return a == b
    return abs(a - b) <= max(rel_tol * abs(a), rel_tol * abs(b), abs_tol)


def fabs(x: float, /) -> float:
    return abs(_real(x))


def copysign(x: float, sign: float, /) -> float:
    size = fabs(x)
    # Unlike a comparison, the angle tells -0.0 from 0.0.
    return -size if Math.atan2(_real(sign), -1) < 0 else size


def fmod(x: float, y: float, /) -> float:
    x, y = _real(x), _real(y)
    if isnan(x) or isnan(y):
        return nan
    if isinf(x) or y == 0:
        raise ValueError("math domain error")
    return x if isinf(y) else copysign(fabs(x) % fabs(y), x)


def modf(x: float, /) -> tuple[float, float]:
    whole = _checked(Math.trunc, x)
    return copysign(0.0 if isinf(x) else _real(x) - whole, x), whole


def degrees(x: float, /) -> float:
    return _real(x) * (180.0 / pi)


def radians(x: float, /) -> float:
    return _real(x) * (pi / 180.0)


def gcd(*numbers: int) -> int:
    result = 0
    for number in numbers:
        number = abs(_whole(number))
        while number:
            result, number = number, result % number
    return result


def lcm(*numbers: int) -> int:
    result = 1
    for number in numbers:
        result = abs(result * _whole(number)) // (gcd(result, number) or 1)
    return result


def isqrt(n: int, /) -> int:
    n = _natural(n)
    root = 1 << (n.bit_length() + 1) // 2
    while root * root > n:
        root = (root + n // root) // 2
    return root


def prod(numbers: Iterable[Any], /, *, start: Any = 1) -> Any:
    for number in numbers:
        start = start * number
    return start


def factorial(n: int, /) -> int:
    return prod(range(2, _natural(n) + 1))


def perm(n: int, k: int | None = None, /) -> int:
    n, k = _whole(n), _whole(n if k is None else k)
    return 0 if _natural(n) < _natural(k) else prod(n - taken for taken in range(k))


def comb(n: int, k: int, /) -> int:
    n, k = _whole(n), _whole(k)
    if _natural(n) < _natural(k):
        return 0
    k = min(k, n - k)
    return perm(n, k) // factorial(k)


def fsum(numbers: Iterable[float], /) -> float:
    numbers = [_real(number) for number in numbers]
    if inf in numbers and -inf in numbers:
        raise ValueError("-inf + inf in fsum")
    if not all(map(isfinite, numbers)):
        return sum(number for number in numbers if not isfinite(number))
    # Every float is a whole number over a power of two, so the sum can be exact until it is rounded once.
    ratios = [number.as_integer_ratio() for number in numbers]
    scale = max([1] + [below for _, below in ratios])
    total = sum(above * (scale // below) for above, below in ratios)
    # Bits far below the 53 that a float holds matter only in whether any is set.
    spare = max(abs(total).bit_length() - 60, 0)
    kept = abs(total) >> spare
    kept |= int(kept << spare != abs(total))
    shift = spare - scale.bit_length() + 1
    result = float(kept) * 2.0 ** (shift // 2) * 2.0 ** (shift - shift // 2)
    if result == inf:
        raise OverflowError("intermediate overflow in fsum")
    return -result if total < 0 else result


def _checked(function: Callable[..., float], *given: float, overflows: bool = False) -> float:
    """JavaScript answers with a NaN or an infinity where Python raises."""
    result = float(function(*map(_real, given)))
    if result == 0 and not overflows:
        # JavaScript's -0 arrives as the integer 0. These functions all give a zero their argument's sign.
        return copysign(result, given[0])
    if isfinite(result):
        return result
    if isnan(result):
        if not any(map(isnan, given)):
            raise ValueError("math domain error")
    elif all(map(isfinite, given)):
        raise OverflowError("math range error") if overflows else ValueError("math domain error")
    return result


def sqrt(x: float, /) -> float:
    return _checked(Math.sqrt, x)


def exp(x: float, /) -> float:
    return _checked(Math.exp, x, overflows=True)


def pow(x: float, y: float, /) -> float:
    x, y = _real(x), _real(y)
    if x == 1 or (x == -1 and isinf(y)):
        return 1.0
    size = abs(_checked(Math.pow, x, y, overflows=x != 0))
    return copysign(size, x) if isfinite(y) and y % 2 == 1 else size


def _logarithm(function: Callable[[float], float], x: float) -> float:
    if isinstance(x, int) and x.bit_length() > 1023:
        spare = x.bit_length() - 64
        return _checked(function, x >> spare) + spare * function(2)
    return _checked(function, x)


def log(x: float, base: float = e, /) -> float:
    result = _logarithm(Math.log, x)
    return result if base is e else result / _logarithm(Math.log, base)


def log2(x: float, /) -> float:
    return _logarithm(Math.log2, x)


def log10(x: float, /) -> float:
    return _logarithm(Math.log10, x)


def hypot(*sides: float) -> float:
    sides = [_real(side) for side in sides]
    # Math.hypot can be inexact even for whole sides, so it serves only where squares are out of range.
    squares = sum(side * side for side in sides)
    return sqrt(squares) if 1e-290 < squares < inf else float(Math.hypot(*sides))


def dist(p: Iterable[float], q: Iterable[float], /) -> float:
    p, q = list(p), list(q)
    if len(p) != len(q):
        raise ValueError("both points must have the same number of dimensions")
    return hypot(*[_real(p[axis]) - _real(q[axis]) for axis in range(len(p))])


def sin(x: float, /) -> float:
    return _checked(Math.sin, x)


def cos(x: float, /) -> float:
    return _checked(Math.cos, x)


def tan(x: float, /) -> float:
    return _checked(Math.tan, x)


def asin(x: float, /) -> float:
    return _checked(Math.asin, x)


def acos(x: float, /) -> float:
    return _checked(Math.acos, x)


def atan(x: float, /) -> float:
    return _checked(Math.atan, x)


def tanh(x: float, /) -> float:
    return _checked(Math.tanh, x)


def atan2(y: float, x: float, /) -> float:
    return _checked(Math.atan2, y, x)
