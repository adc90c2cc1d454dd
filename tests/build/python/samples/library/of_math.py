import math

from .outcomes import tried

WHOLE = [0, 1, -1, 2, 7, -12, 30, True, 2**53 + 1, -(10**30)]
REAL = [0.0, -0.0, 0.5, -0.5, 1.0, 2.5, -7.25, 1e-300, 1e22, 1e308, math.inf, -math.inf, math.nan]
VALUES = [*WHOLE, *REAL, 10**400, "1", None]


def near(function, *args):
    result = tried(function, *args)
    return f"{result:.11e}" if isinstance(result, float) else result


def case_exact_functions_of_one_number():
    rounding = [math.floor, math.ceil, math.trunc, math.modf, math.fabs, math.sqrt, math.isqrt]
    for function in [*rounding, math.isnan, math.isinf, math.isfinite, math.degrees, math.radians]:
        for x in VALUES:
            yield function.__name__, x, tried(function, x)


def case_exact_functions_of_two_numbers():
    for function in (math.copysign, math.fmod, math.isclose, math.gcd, math.lcm):
        for x in VALUES:
            yield function.__name__, x, [tried(function, x, y) for y in VALUES]
    yield math.gcd(), math.lcm(), math.gcd(12, 18, 8), math.lcm(4, 6, 10)
    yield math.isclose(1, 1.05, rel_tol=0.1), math.isclose(0, 1e-12), math.isclose(0, 1e-12, abs_tol=1e-9)
    yield tried(math.isclose, 1, 1, rel_tol=-1)


def case_counting():
    for n in (-1, 0, 1, 5, 52, 2.0):
        yield n, tried(math.factorial, n), tried(math.perm, n)
        yield [(tried(math.comb, n, k), tried(math.perm, n, k)) for k in (-1, 0, 2, 5, 26, 60, 1.0)]
    yield math.prod([]), math.prod([2, 3], start=1.5), math.prod(range(1, 30))
    yield [math.isqrt(n * n + off) for n in (1, 3, 94906267, 10**20) for off in (-1, 0, 1)]


def case_exact_sums():
    for numbers in ([], [0.1] * 10, [1e100, 1, -1e100], [2.0**53, 1, 1e-100], [2.0**53, 1], [-0.1, -0.2]):
        yield math.fsum(numbers)
    for numbers in (
        [5e-324, 1e-320],
        [math.inf, 1],
        [math.inf, -math.inf],
        [math.nan],
        [1e308, 1e308],
        ["1"],
    ):
        yield tried(math.fsum, numbers)


def case_functions_whose_last_digit_may_differ():
    angles = [math.sin, math.cos, math.tan, math.asin, math.acos, math.atan, math.tanh]
    for function in [*angles, math.exp, math.log, math.log2, math.log10]:
        for x in VALUES:
            yield function.__name__, x, near(function, x)
    for function in (math.pow, math.atan2, math.hypot, math.log):
        for x in VALUES:
            yield function.__name__, x, [near(function, x, y) for y in VALUES]
    yield math.hypot(), math.hypot(20, 21), math.dist((1, 2), (4, 6)), tried(math.dist, (1,), (1, 2))
    yield math.log2(1024), math.log10(1000), math.pow(2, 10), math.pi, math.tau, math.e


def case_values_that_serve_as_integers():
    class Six:
        def __index__(self):
            return 6

    yield math.gcd(Six(), 4), math.factorial(Six()), math.sqrt(Six()), math.floor(Six()), math.comb(Six(), 2)
