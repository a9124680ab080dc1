"""The ways in which plugins' authors describe parameters."""

import sys

import pytest
from vcp_support import ECHO, commands, plugin

from router import Router
from router.core.errors import RouterError
from router.vcp.manifest import validated
from router.vcp.variables import next_refresh


def sample(**values):
    lines = ",\n".join(f"{name}:「始」{value}「末」" for name, value in {"tool_name": "P", **values}.items())
    return f"<<<[TOOL_REQUEST]>>>\n{lines}\n<<<[END_TOOL_REQUEST]>>>"


def several(**described):
    return {
        "invocationCommands": [{"commandIdentifier": name, "description": text} for name, text in described.items()]
    }


@pytest.mark.parametrize(
    ("abilities", "wanted"),
    [
        (
            commands(
                '- query (字符串, 必需): 关键词。可以写 "path:/tmp"\n- code: 口令，不解除路径限制\n- out: 结果的路径'
            ),
            {"query!": "string", "code": "string", "out": "path"},
        ),
        (commands("- query (string): Words, or a path\n- to: A path"), {"query": "string", "to": "path"}),
        (
            commands(
                sample(command="generate / edit / compose", prompt="(必需) 描述", image="(编辑时必需) 图片"),
                example=sample(command="generate", prompt="a cat"),
            ),
            {"command": ["generate", "edit", "compose"], "prompt!": "string", "image": "string"},
        ),
        (
            commands("- command: (必需) 类型：'draw'/'list'\n- id: 必填，编号\n- size (draw时必需): 大小"),
            {"command!": ["draw", "list"], "id!": "string", "size": "string"},
        ),
        (
            several(PicDraw=sample(command="draw"), PicEdit=sample(command="edit"), PicList="列出图片。"),
            {"command!": ["draw", "edit", "PicList"]},
        ),
        (
            commands("- command (string, required): A bash/zsh line", example=sample(command="ls")),
            {"command!": "string"},
        ),
        (
            commands("必需参数: id(编号)。\n可选参数: page(数字,默认1), q(词)。"),
            {"id!": "string", "page": "number", "q": "string"},
        ),
        (commands("Read.", parameters=[{"name": "day", "type": "integer", "required": True}]), {"day!": "integer"}),
    ],
)
def test_parameters_are_what_the_manifest_means(bare, abilities, wanted):
    plugin(bare, "P", ECHO, capabilities=abilities, configSchema=[{"key": "A", "type": "string"}])
    with Router(bare.folder, env=bare.env) as router:
        parameters = router.catalog.capabilities["vcp.P"].parameters
    assert {name + "!" * one.must_be_given: list(one.choices) or one.type for name, one in parameters.items()} == wanted


def test_a_plugin_with_one_value_is_asked_for_by_its_name(bare):
    described = commands(f"请用「始」和「末」包裹参数：{sample(expression='表达式')}", example=sample(expression="1+1"))
    plugin(bare, "SciCalculator", ECHO, description="计算数学表达式", capabilities=described)
    assert bare.plan("call", "vcp.SciCalculator")["status"] == "incomplete"
    [step] = bare.plan("run sqrt(16) with SciCalculator")["steps"]
    assert (step["capability"], step["parameters"]) == ("vcp.SciCalculator", {"expression": "sqrt(16)"})


def test_a_schedule_without_the_extra_names_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "cronsim", None)
    manifest = validated({"name": "Wind", "pluginType": "static", "entryPoint": {}, "refreshIntervalCron": "* * * * *"})
    with pytest.raises(RouterError, match="`refreshIntervalCron` needs the `vcp` extra") as caught:
        next_refresh(manifest, 0)
    assert "pip install" in caught.value.hint
