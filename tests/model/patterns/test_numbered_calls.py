"""A pattern may spell out an intrinsic's node and number."""

import pytest


def selector(wren, call):
    wren.write("x.td", f'include "Wren.td"\ndef : Pat<({call} GPR:$a, 7), (ADD $a, $a)>;')
    return wren.tblgen("-gen-dag-isel", "-I", "Wren", "x.td")


def test_it_is_the_same_as_naming_the_intrinsic(wren):
    numbered = selector(wren, "intrinsic_wo_chain 2,")
    assert numbered.returncode == 0
    assert numbered.stdout == selector(wren, "int_wren_average").stdout


@pytest.mark.parametrize("call", ["intrinsic_wo_chain 99,", "intrinsic_void 2,", "intrinsic_void"])
def test_a_wrong_number_is_a_located_error(wren, call):
    result = selector(wren, call)
    assert result.returncode == 1
    assert "x.td:2:1: error: " in result.stderr
    assert "needs the number of an intrinsic of its kind" in result.stderr
