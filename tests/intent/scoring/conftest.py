import pytest

from router.catalog.definitions import Capability
from router.intent.scoring import load_encoder


@pytest.fixture(scope="session")
def encoder():
    found = load_encoder()
    assert found, "the encoder could not be fetched"
    return found


@pytest.fixture
def household():
    examples = {
        "lights.on": ["turn on the lights", "brighten the room", "lamps on", "打开电灯"],
        "heating.set": ["set the thermostat to {{degrees}}", "make it warmer in here", "调高暖气温度"],
        "music.play": ["play some music", "put on an album", "start my playlist", "播放音乐"],
        "vacuum.start": ["vacuum the floor", "send the robot to clean the carpet", "开始扫地"],
    }
    return [
        Capability(id=key, examples=own, effect="safe", parameters={"degrees": "number"} if "heat" in key else {})
        for key, own in examples.items()
    ]
