"""From a place to its IANA time zone."""

import re
import unicodedata
from functools import cache
from importlib.resources import files

from rapidfuzz import process
from rapidfuzz.distance import OSA

# What the zone database doesn't name: abbreviations, large cities, and Chinese names.
_OTHER_NAMES = {
    "UTC": "gmt, zulu, universal, 世界标准, 协调世界时",
    "America/New_York": "nyc, ny, est, edt, et, eastern, east coast, boston, washington, dc, washington dc, miami, "
    "atlanta, philadelphia, pittsburgh, florida, 纽约, 波士顿, 华盛顿, 美东, 美国东部",
    "America/Chicago": "cst, cdt, ct, central, austin, dallas, houston, minneapolis, nashville, texas, 芝加哥",
    "America/Denver": "mst, mdt, mountain, salt lake city, colorado, utah, 丹佛",
    "America/Los_Angeles": "la, sf, pst, pdt, pt, pacific, west coast, california, san francisco, san diego, seattle, "
    "portland, las vegas, silicon valley, bay area, 洛杉矶, 旧金山, 西雅图, 加州, 硅谷, 美西, 美国西部",
    "America/Toronto": "montreal, ottawa, 多伦多",
    "America/Vancouver": "温哥华",
    "America/Edmonton": "calgary",
    "America/Anchorage": "alaska",
    "America/Mexico_City": "mexico, 墨西哥",
    "America/Sao_Paulo": "brazil, brasilia, rio, rio de janeiro, 巴西, 圣保罗",
    "America/Argentina/Buenos_Aires": "argentina, 阿根廷",
    "America/Santiago": "chile",
    "Europe/London": "uk, united kingdom, britain, england, scotland, bst, manchester, edinburgh, 伦敦, 英国",
    "Europe/Paris": "cet, cest, central european, lyon, 巴黎, 法国",
    "Europe/Berlin": "germany, munich, frankfurt, hamburg, cologne, 柏林, 德国",
    "Europe/Madrid": "spain, barcelona, 马德里, 西班牙",
    "Europe/Lisbon": "portugal, porto",
    "Europe/Rome": "milan, 罗马, 意大利",
    "Europe/Zurich": "geneva, 苏黎世, 瑞士",
    "Europe/Amsterdam": "holland, 阿姆斯特丹, 荷兰",
    "Europe/Athens": "eet, eest",
    "Europe/Kyiv": "ukraine, kiev",
    "Europe/Moscow": "msk, st petersburg, 莫斯科",
    "Africa/Johannesburg": "cape town, 南非",
    "Africa/Cairo": "开罗, 埃及",
    "Asia/Jerusalem": "tel aviv",
    "Asia/Dubai": "uae, abu dhabi, 迪拜",
    "Asia/Kolkata": "ist, delhi, new delhi, mumbai, bangalore, bengaluru, chennai, hyderabad, pune, 印度, 新德里, 孟买",
    "Asia/Shanghai": "china, beijing, shenzhen, guangzhou, hangzhou, chengdu, 中国, 北京, 上海, 深圳, 广州, 杭州, 成都",
    "Asia/Hong_Kong": "hk, hkt, 香港",
    "Asia/Taipei": "台北, 台湾",
    "Asia/Tokyo": "jst, osaka, kyoto, 东京, 大阪, 日本",
    "Asia/Seoul": "kst, korea, south korea, 首尔, 韩国",
    "Asia/Singapore": "sgt, 新加坡",
    "Asia/Bangkok": "曼谷, 泰国",
    "Asia/Ho_Chi_Minh": "hanoi, saigon, ho chi minh city, 越南",
    "Asia/Kuala_Lumpur": "malaysia, 吉隆坡",
    "Australia/Sydney": "aest, aedt, canberra, 悉尼",
    "Australia/Melbourne": "墨尔本",
    "Pacific/Auckland": "new zealand, nz, wellington, 奥克兰, 新西兰",
    "Pacific/Honolulu": "hawaii, 夏威夷",
}
_OFFSET = re.compile(r"(?:utc|gmt) ?([+-])(0?\d|1[0-2])(?::00)?")
MIN_MISSPELT = 5


def zone_of(place: str, *, typos: bool = False) -> str | None:
    name = unicodedata.normalize("NFKD", place).casefold().replace("_", " ")
    name = "".join(character for character in name if not unicodedata.combining(character))
    if offset := _OFFSET.fullmatch(name):
        # The database counts these westwards.
        return f"Etc/GMT{'-' if offset[1] == '+' else '+'}{int(offset[2])}"
    zones = known()
    if name not in zones and typos and len(name) >= MIN_MISSPELT:
        match = process.extractOne(name, zones.keys(), scorer=OSA.distance, score_cutoff=1)
        name = match[0] if match and match[0][0] == name[0] else name
    return zones.get(name)


@cache
def known() -> dict[str, str]:
    by_country: dict[str, list[str]] = {}
    for code, _, zone, *_ in table("zone.tab"):
        by_country.setdefault(code, []).append(zone)
    names = {zone: zone for zone in files("tzdata").joinpath("zones").read_text("utf-8").split() if "/" in zone}
    names |= {zone.rpartition("/")[2]: zone for zones in by_country.values() for zone in zones}
    # A country with several zones names none of them.
    names |= {name: by_country[code][0] for code, name in table("iso3166.tab") if len(by_country.get(code, ())) == 1}
    names |= {name: zone for zone, others in _OTHER_NAMES.items() for name in (zone, *others.split(", "))}
    return {name.casefold().replace("_", " "): zone for name, zone in names.items()}


def table(name: str) -> list[list[str]]:
    lines = files("tzdata.zoneinfo").joinpath(name).read_text("utf-8").splitlines()
    return [line.split("\t") for line in lines if not line.startswith("#")]
