"""Fragments that each name the one before twice must not take time that doubles with each."""


def test_a_chain_of_doubling_alternatives_is_refused_with_a_place(project):
    project.add_sample("Wren")
    lines = ['include "Wren.td"', "def g0 : PatFrags<(ops node:$a), [(sub node:$a, (i32 1))]>;"]
    lines += [
        f"def g{n + 1} : PatFrags<(ops node:$a), [(g{n} node:$a), (g{n} node:$a)]>;"
        for n in range(40)
    ]
    project.write("case.td", "\n".join(lines) + "\n")
    result = project.tblgen("-gen-dag-isel", "-IWren", "case.td")
    assert result.returncode == 1
    assert result.stderr.startswith("case.td:")
    assert "more than the limit" in result.stderr
