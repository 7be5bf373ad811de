"""What the compiled code is written with.

Its data lies in NumPy records, which numba passes by address, and whose sizes it knows when it compiles.
"""

import operator
from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar, cast

import numba
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable

#: The units in a layer. A row of a weight matrix is one `Vector`.
WIDTH = 64

Record: TypeAlias = Any
Vector: TypeAlias = Any
F = TypeVar("F", bound=Callable[..., Any])


def compiled(function: F) -> F:
    """For a function that only other compiled functions call."""
    options = {"no_cpython_wrapper": True, "no_cfunc_wrapper": True}
    return cast(F, numba.njit(function, error_model="numpy", fastmath=True, **options))


def entry_point(function: F) -> F:
    """For a function that Python calls. Its machine code is kept on disk, so it is compiled only once."""
    try:
        return cast(F, numba.njit(function, error_model="numpy", fastmath=True, cache=True))
    except RuntimeError:  # numba has found no folder to write to, so each process compiles for itself
        return cast(F, numba.njit(function, error_model="numpy", fastmath=True))


# LLVM unrolls a loop over so few numbers and then leaves it unvectorised, which is several times slower.
# So a layer is a value of LLVM's own vector type, which stays in the processor's registers.
_FLOATS = ir.VectorType(ir.FloatType(), WIDTH)
_ZERO = ir.Constant(_FLOATS, None)
_FAST = ("fast",)
_VECTOR = type("VectorType", (types.Type,), {})("Vector")
register_model(type(_VECTOR))(lambda manager, kind: models.PrimitiveModel(manager, kind, _FLOATS))


def _address(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    matrix = context.make_array(signature.args[0])(context, builder, arguments[0])
    return builder.gep(builder.bitcast(matrix.data, _FLOATS.as_pointer()), [arguments[1]])


@intrinsic  # type: ignore[untyped-decorator]
def load(_: Any, matrix: Any, row: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.load(_address(context, builder, signature, arguments), align=4)

    return _VECTOR(matrix, types.intp), generate


@intrinsic  # type: ignore[untyped-decorator]
def store(_: Any, matrix: Any, row: Any, vector: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        builder.store(arguments[2], _address(context, builder, signature, arguments), align=4)

    return types.none(matrix, types.intp, _VECTOR), generate


@intrinsic  # type: ignore[untyped-decorator]
def filled(_: Any, number: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        first = builder.insert_element(_ZERO, arguments[0], cgutils.int32_t(0))
        return builder.shuffle_vector(first, _ZERO, ir.Constant(ir.VectorType(cgutils.int32_t, WIDTH), None))

    return _VECTOR(types.float32), generate


@intrinsic  # type: ignore[untyped-decorator]
def where_positive(_: Any, condition: Any, vector: Any) -> Any:
    """The vector's numbers where the condition's are above zero, and zeros elsewhere."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.select(builder.fcmp_ordered(">", arguments[0], _ZERO), arguments[1], _ZERO)

    return _VECTOR(_VECTOR, _VECTOR), generate


@intrinsic  # type: ignore[untyped-decorator]
def total(_: Any, vector: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        kind = ir.FunctionType(ir.FloatType(), [ir.FloatType(), _FLOATS])
        add = cgutils.get_or_insert_function(builder.module, kind, f"llvm.vector.reduce.fadd.v{WIDTH}f32")
        return builder.call(add, [ir.FloatType()(0), arguments[0]], fastmath=_FAST)

    return types.float32(_VECTOR), generate


def _define(symbol: Callable[..., Any], instruction: str) -> None:
    type_callable(symbol)(lambda _: lambda left, right: _VECTOR if left == right == _VECTOR else None)
    lower_builtin(symbol, _VECTOR, _VECTOR)(
        lambda context, builder, signature, arguments: getattr(builder, instruction)(*arguments, flags=_FAST)
    )


for _symbol, _instruction in ((operator.add, "fadd"), (operator.iadd, "fadd"), (operator.mul, "fmul")):
    _define(_symbol, _instruction)
