import re
from pathlib import Path

import pytest

from narrator.scenario.problems import Invalid
from narrator.storage import campaign_files
from narrator.storage.campaigns import Result
from tests.mercenaries import CAMPAIGN, WITH_AN_INN, small_beer

MANUAL = Path(__file__).parents[2] / "docs" / "campaigns.md"


@pytest.mark.parametrize(
    ("old", "new", "line", "message"),
    [
        ("opening:", "openin:", 3, "Did you mean 'opening'?"),
        ("{guild: the", "{gild: the", 4, "Unknown legacy value 'gild'. Did you mean 'guild'?"),
        ("if: snubbed,", "if: snubed,", 5, "Did you mean 'snubbed'?"),
        ("done(first)", "done(frist)", 8, "Unknown job 'frist'. Did you mean 'first'?"),
        ("first/away", "first/awry", 9, "no ending 'awry'. Did you mean 'away'?"),
        ("first/away", "away", 9, 'ended("job/ending")'),
        ("second.yaml", "missing.yaml", 8, "Cannot read"),
        ("second.yaml", "wentzmoor", 8, "Did you mean 'wentzmor'?"),
        ("second.yaml", "and-play-tutorial", 8, "is for And Play"),
        ("second.yaml", "beer.yaml", 8, "does not load"),
        ("last: true", "last: soon", 9, "true or false"),
        ("title: Small Beer", "", 2, "'title' is missing"),
        ("inn.yaml", "pub.yaml", 12, "Cannot read"),
        ("inn.yaml", "and-play-tutorial", 12, "is for And Play"),
        ("set:", "sett:", 13, "Did you mean 'set'?"),
        ("{visit:", "{vist:", 13, "not under the interlude's 'legacy'. Did you mean 'visit'?"),
        ("last(first)", "last(frist)", 13, "Did you mean 'first'?"),
        ("for_one_job: tip", "for_one_job: tipp", 14, "Did you mean 'tip'?"),
    ],
)
def test_a_mistake_has_its_line_cause_and_mend(tmp_path, old, new, line, message):
    with pytest.raises(Invalid) as raised:
        campaign_files.load(small_beer(tmp_path, WITH_AN_INN.replace(old, new)))
    (problem,) = raised.value.problems
    assert raised.value.files.names[0].endswith("beer.yaml")
    assert problem.line == line and message in problem.message


@pytest.mark.parametrize("jobs", [0, 101])
def test_the_number_of_jobs_is_limited(tmp_path, jobs):
    listed = ", ".join(f"job{number}: {{}}" for number in range(jobs))
    with pytest.raises(Invalid, match="1 to 100 jobs"):
        campaign_files.load(small_beer(tmp_path, f"title: T\nrules: bastards\njobs: {{{listed}}}"))


def test_a_fault_in_a_condition_names_its_line(tmp_path):
    script = campaign_files.load(small_beer(tmp_path, CAMPAIGN.replace("done(first)", "1 // guild")))
    with pytest.raises(Invalid, match=r"beer\.yaml:8:1: Division by zero"):
        script.on_the_board(script.past({}))


def test_the_manuals_example_loads(tmp_path):
    manual = MANUAL.read_text("utf-8")
    example = re.search(r"```yaml\n(.*?)```", manual, re.DOTALL)[1].replace("jobs/payback.yaml", "revenge.yaml")
    script = campaign_files.load(small_beer(tmp_path, example))
    assert [notice.id for notice in script.on_the_board(script.past({}))] == ["wentzmor", "riverlands"]


def test_the_manuals_interlude_loads_and_is_told_of_the_last_job(tmp_path):
    campaign, keys, home = re.findall(r"```yaml\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)
    (tmp_path / "home.yaml").write_text(home)
    script = campaign_files.load(small_beer(tmp_path, campaign.replace("jobs/payback.yaml", "revenge.yaml") + keys))
    past = script.past({"wentzmor": Result(ending="hanged", kind="failure", legacy={"purse": 5})})
    told = {"purse": "5", "forewarned": "false", "visit": "1", "beaten": "true", "from_gaol": "true"}
    assert script.interlude_follows(past) and script.presets(script.interlude.scenario, past) == told
