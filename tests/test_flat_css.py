"""Flattening a stylesheet. tests/browser/test_old_television.py has a browser compare the real one."""

import pytest

from gmkit.serve.flat_css import flatten


@pytest.mark.parametrize(
    ("nested", "flat"),
    [
        (".a { .b { top: 0 } }", [".a .b{top: 0;}"]),
        (".a { > b, &.c { top: 0 } }", [".a>b{top: 0;}", ".a.c{top: 0;}"]),
        (".a b { .light & { top: 0 } }", [".light .a b{top: 0;}"]),
        (".a:is(p, b)::after { top: 0 }", ["p.a::after{top: 0;}", "b.a::after{top: 0;}"]),
        ("p:is(b, .c) { top: 0 }", ["p.c{top: 0;}"]),
        ("p:not(.a, .b) { top: 0 }", ["p:not(.a):not(.b){top: 0;}"]),
        ("li:nth-child(2n + 1) + [a='], {'] { top: 0 }", ["li:nth-child(2n + 1)+[a='], {']{top: 0;}"]),
        (".a { @media (hover) { top: 0 } left: 0 }", ["@media (hover){.a{top: 0;}}", ".a{left: 0;}"]),
        ("@keyframes k { to { top: 0 } }", ["@keyframes k{to{top: 0;}}"]),
        ('/* } */ p { content: "/*;}"; mask: url(a;b) }', ['p{content: "/*;}";mask: url(a;b);}']),
    ],
)
def test_what_is_written_out(nested, flat):
    assert flatten(nested).splitlines() == flat


def test_a_rule_that_lost_by_where_still_loses():
    flat = flatten("p { top: 1px } :where(.a .b) { top: 2px }")
    assert flat.splitlines() == [".a .b{top: 2px;}", "p:not(.x-):not(.x-){top: 1px;}"]


def test_a_rule_that_won_by_the_strongest_of_its_list_still_wins():
    flat = flatten(":is(.a.b, p) { top: 1px } .c { top: 2px }")
    assert flat.splitlines() == [".c{top: 2px;}", ".a.b{top: 1px;}", "p:not(.x-):not(.x-){top: 1px;}"]
