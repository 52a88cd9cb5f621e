"""What can be told from the recipes' files alone."""

import json
import re
from urllib.parse import urlsplit

import pytest
from recipe_desk import BRAZILIAN, source
from service import PROJECT
from vendors import VENDORS


def test_every_recipe_has_a_vendor():
    assert {file.stem for file in (PROJECT / "examples").glob("*.json")} == set(VENDORS)


@pytest.mark.parametrize("name", VENDORS)
def test_a_recipe_reads_invoices_with_every_check_and_adds_only_what_is_its_own(name):
    recipe = json.loads(source(name))
    assert (recipe["reads"], recipe["skip_checks"], recipe["send_scans"]) == ("invoices", [], True)
    own = {"system_message", "result_schema", "workflow_for_each", "unique_by"} & set(recipe)
    assert own == ({"system_message", "result_schema"} if name in BRAZILIAN else set())


@pytest.mark.parametrize("name", BRAZILIAN)
def test_the_schema_of_extra_is_strict(name):
    schema = json.loads(source(name))["result_schema"]
    assert schema["additionalProperties"] is False and schema["required"] == list(schema["properties"])
    assert all(member["title"] for member in schema["properties"].values())


@pytest.mark.parametrize("name", VENDORS)
def test_a_recipe_is_priced_and_documented(name):
    recipe = json.loads(source(name))
    assert recipe["llm_model"] in json.loads((PROJECT / "src/llm/prices.json").read_text())["models"]
    [row] = [line for line in (PROJECT / "examples/README.md").read_text().splitlines() if f"({name}.json)" in line]
    needs = re.findall(r"YOUR_\w+|\w+\.example\.com", source(name)) + [secret["key"] for secret in recipe["secrets"]]
    assert [need for need in needs if f"`{need}`" not in row] == []


@pytest.mark.parametrize("name", VENDORS)
def test_the_host_lists_name_just_the_hosts_that_are_called(name):
    """On loopback all hosts are one, so no run would show a wrong list."""
    recipe = json.loads(source(name))
    hosts = {urlsplit(pattern.split()[1]).hostname for pattern in recipe["workflow_allowed_requests"]}
    assert set(recipe["workflow_allowed_hosts"]) == hosts
    for secret in recipe["secrets"]:
        steps = [step for step in recipe["workflow"] if f"secrets.{secret['key']}" in json.dumps(step)]
        assert {urlsplit(step["url"]).hostname or "hooks.slack.com" for step in steps} == set(secret["allowed_hosts"])
