"""A pattern may spell out an intrinsic's node and number. typing.txt has more cases."""

import pytest


def selector(wren, call):
    wren.write("x.td", f'include "Wren.td"\ndef : Pat<({call} GPR:$a, 7), (ADD $a, $a)>;')
    return wren.tblgen("-gen-dag-isel", "-I", "Wren", "x.td")


def test_it_is_the_same_as_naming_the_intrinsic(wren):
    numbered = selector(wren, "intrinsic_wo_chain 2,")
    assert numbered.returncode == 0
    assert numbered.stdout == selector(wren, "int_wren_average").stdout


@pytest.mark.parametrize(
    ("call", "message"),
    [
        ("intrinsic_wo_chain 99,", "needs the number of an intrinsic first"),
        ("intrinsic_void", "needs the number of an intrinsic first"),
        ("intrinsic_void 2,", "has fewer results than 'int_wren_average', which is intrinsic 2"),
    ],
)
def test_a_wrong_number_is_a_located_error(wren, call, message):
    result = selector(wren, call)
    assert result.returncode == 1
    assert "x.td:2:1: error: " in result.stderr
    assert message in result.stderr


def test_a_new_intrinsic_changes_what_the_number_calls(plover):
    plover.write(
        "case.td",
        'include "Plover.td"\n'
        "def int_b : Intrinsic<[llvm_i32_ty], [llvm_i32_ty], [IntrNoMem]>;\n"
        "def P : Pat<(i32 (intrinsic_w_chain 1, 5)), (ONE R0)>;\n",
    )
    plover.configure("case.td", {"T.inc": ["-gen-dag-isel"]})
    plover.build()
    assert "5:{ *:[i32] }" in plover.read("out/T.inc")
    first = "def int_a : Intrinsic<[llvm_i32_ty], [llvm_i64_ty], [IntrNoMem]>;\n"
    plover.edit("case.td", "def int_b", first + "def int_b")
    assert plover.build()["ran"]["type_patterns"] == 1
    assert "5:{ *:[i64] }" in plover.read("out/T.inc")
