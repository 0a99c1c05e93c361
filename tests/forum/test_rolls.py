import pytest

from tests.support.forum_boards import Play

# ending, pattern, then its worth in gdp and in hegemony
TABLE = """
40871 digit 3 5 | 40873 digit 3 5 | 40824 digit 6 10 | 40826 digit 6 10 | 40827 digit 10 15 | 40829 digit 10 15
40820 digit 15 20 | 40899 double 20 30 | 40800 double 20 30 | 48833 double_double 30 60 | 40222 triple 50 60
88222 double_triple 70 90 | 88822 triple_double 70 90 | 43333 quadruple 90 120 | 33333 quintuple 120 120
40567 straight3 20 30 | 40210 straight3 20 30 | 46789 straight4 50 60 | 56789 straight5 90 120 | 98765 straight5 90 120
40858 palindrome3 20 30 | 49009 palindrome4 50 60 | 47074 palindrome5 90 120 | 44744 palindrome5 90 120
47890 digit 15 20 | 42109 digit 10 15 | 55554 digit 6 10 | 11123 straight3 20 30
"""


def score(game, post, founding=False):
    play = Play(game)
    return play.rulebook.policies.scorer(play.world, post, founding)


@pytest.mark.parametrize("row", [row.split() for line in TABLE.split("\n") for row in line.split("|") if row])
def test_an_ending_scores_as_its_best_pattern(row):
    ending, pattern, in_gdp, in_hegemony = row
    post = int(f"2710{ending}")
    assert (score("gdp", post).pattern, score("gdp", post).points) == (pattern, int(in_gdp))
    assert score("hegemony", post).points == int(in_hegemony)


@pytest.mark.parametrize(("digit", "weapon"), [("6", "nuke"), ("7", "shield")])
@pytest.mark.parametrize(
    ("ending", "points"), [("12###", 0), ("22###", 20), ("222###", 20), ("1####", 30), ("#####", 30)]
)
def test_lucky_endings_replace_the_ordinary_value(digit, weapon, ending, points):
    post = int("90" + ending.replace("#", digit))
    assert (score("hegemony", post).points, score("hegemony", post).weapon) == (points, weapon)
    assert (score("hegemony", post, founding=True).points, score("hegemony", post, founding=True).weapon) == (60, None)
    assert score("gdp", post).weapon is None


@pytest.mark.parametrize(("post", "points"), [(1, 3), (10, 15), (12, 3), (77, 20), (121, 20)])
def test_a_short_number_has_only_the_patterns_that_fit(post, points):
    assert score("gdp", post).points == points
