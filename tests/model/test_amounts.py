from decimal import Decimal

import pytest

from pontoon_qt.model.amounts import AmountError, read_amount, whole_amount


@pytest.mark.parametrize(
    ("amount", "spellings"),
    [
        (1000, ["1000", " +1,000 ", "1 000", "1\u202f000", "1'000", "1_000", "1k", "1 K", "1e3", "1,000.00"]),
        (1_000_000, ["1,000,000", "1e6", "1E+06", "1m", "1 million", "1000k", "1,000k", ".001bn"]),
        (1100, ["1.1k", "1.1e3", "١١٠٠", "01100"]),
        (-2, ["-2", "−2", "-2.0"]),
        (10**40 + 1, [str(10**40 + 1)]),
    ],
)
def test_whole_amounts(amount, spellings):
    assert [whole_amount(text) for text in spellings] == [amount] * len(spellings)


@pytest.mark.parametrize(
    ("cause", "texts"),
    [
        ("ambiguous", ["1,5", "12,50", "1.000", "2.500", "1.000.000", "1.000,50", "0,100", "1,0000", "1,5k"]),
        ("not a whole number", ["1.5", "12.50", "1e-1", "1.0005k", "1" * 40 + ".5"]),
        ("such as 250", ["", ".", "k", "e6", "ten", "nan", "inf", "1 0", "1kk", "1e3k", "0x10", "1e9999"]),
        ("too long", ["9" * 5000]),
    ],
)
def test_what_is_not_a_whole_amount_is_refused_with_its_cause(cause, texts):
    for text in texts:
        with pytest.raises(AmountError, match=cause):
            whole_amount(text)


def test_a_fraction_is_exact_and_has_no_more_places_than_are_allowed():
    assert [str(read_amount(text, 2)) for text in ("12.50", "1.2345k", "1e6")] == [
        "12.50",
        "1234.5",
        "1000000",
    ]
    assert read_amount("333.333") == Decimal("333.333")
    with pytest.raises(AmountError, match="more than 2 decimal places"):
        read_amount("0.125", 2)


def test_a_decimal_comma_changes_places_with_the_point():
    assert [whole_amount(text, decimal_comma=True) for text in ("1.000", "1,5k")] == [1000, 1500]
    with pytest.raises(AmountError, match='"1,000" is ambiguous'):
        whole_amount("1,000", decimal_comma=True)
