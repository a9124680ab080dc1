"""The classes of words that surround values in any request."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


ARTICLES = _words("a an the my our your this that these those some its their his her")
PREPOSITIONS = _words(
    """about above across after against around as at before below beneath between by during for from in inside into like
    near of on onto over per since than through till to under until using via with within without ->
    在 到 给 从 用 往 至 自 为 成"""
)
POLITE = _words("please pls plz kindly thanks thx 请 吧 呢 吗 啊 呀 谢")
FUNCTION_WORDS = (
    ARTICLES
    | PREPOSITIONS
    | POLITE
    | _words(
        """again all already also am and any anything anywhere are asap be been being both but can can't could did do
        does doing don't dont each either else etc ever every everything everywhere had has have having he here hey hi
        him how i i'd i'll i'm i've if im is isn't it it's just let let's lets may me might mine more most much must
        myself need needs no not now off ok okay once only or other out quick quickly really she should so somebody
        someone something somewhere still stuff such thank that's them then there there's they thing things too up us
        very wanna want was we we're we've were what what's whatever whats when where where's whether which while who
        who's whose why will would yet you
        的 了 把 将 我 你 帮 一 下 个 这 那 里 中 是 和 与 都 些 有 什 么 哪 怎 样 它 就 也 要 想"""
    )
)
ORDINARY = _words(
    """able according actually add ago ahead allow along alright another answer anyway appreciate approximately ask
    assist assume available away back based best better bit bring calculate call change check come compute
    consider create current currently data detail detailed determine different dir directory display done down
    ensure entire estimate everybody exact exactly exist fast fetch figure file finally find fine finish first
    folder following full generate get gimme give given go going gonna good got great help hmm identify
    immediately include including info information instead interested keep kind know last later latest learn least
    less list little locate lol long look lot love make many maybe mind named nearby new next number obtain one
    oops open overall particularly perform perhaps plan possible prefer preferably previous print project properly
    provide put real recent recently recursively regarding related repo repository request result retrieve return
    right run same say search see send set share show simply soon sorry specific specifically specify start
    suggest sure take tell think time total try type ugh understand urgent use used value view way well whole wish
    wonder work yo"""
)
VERBS = _words(
    """accept achieve act activate adjust analyse analyze appear apply arrange arrive assign attach become begin belong
    book break build buy cancel carry cause choose clean clear click close collect combine compare complete configure
    confirm connect contain continue convert copy count cover cut decide define delete deliver depart describe discover
    download drive drop dump earn eat edit enable end enter evaluate execute expect explain explore export extract fall
    feature feel fill fit fix fly follow forget grab grow handle happen hear hit hold hope import increase initialize
    insert install invest involve issue join kill launch lead leave let listen live load lose manage mean measure meet
    mention miss modify move notice occur offer operate order pass pay pick place play pop post predict prepare press
    produce publish pull purchase push quit raise reach read receive recommend record reduce register release remember
    remove rename rent replace report require reserve reset restart review roll save scan schedule seem select sell
    serve ship sit solve sort speak specialize spend spin stand stay stick stop store submit suppose switch talk tap
    throw track transfer translate travel turn update upload verify visit wait walk watch weigh win wrap write"""
)
ANNOUNCING = _words("called named titled entitled labeled labelled saying msg -m --message")
NAMING = ANNOUNCING | _words(
    "says reads reading containing matching mentioning message string phrase keyword term word text : = "
    "叫 信息 消息 备注 说明 描述 内容 标题 名字 名称"
)
NEGATING_VERBS = _words("exclude disable skip omit avoid")
NEGATORS = NEGATING_VERBS | _words(
    "not no non never without except excluding besides don't dont disabled 不 别 除 无 没"
)
TOPICAL = _words("about for on that as with say regarding up down to ,")
ADVERBS = _words("again already asap here now quick quickly too first immediately today")
LABELS = _words("note comment summary description subject title label caption")
POINTING = _words("my our this these those all everything what whatever it them")
# The words that make a value a lower bound, and those that make it an upper one.
BOUNDS = {
    "moment": (_words("since after newer later younger start"), _words("until till before older earlier end")),
    "number": (
        _words("over above more larger bigger greater longer higher heavier least exceeding min minimum 大 超"),
        _words("under below less fewer smaller shorter lower lighter most max maximum 小"),
    ),
}
SEPARATORS = _words(", and or & plus ; 、 和 与 及 跟")
COPULAS = _words("is are be of as to equals equal : = 是 为")
SYNONYMS = (
    "delete remove erase", "add insert append", "create make", "update edit modify", "buy purchase",
    "rent lease rental", "complete finish done", "begin start", "stop halt", "search find lookup", "enable activate",
    "disable deactivate", "ascending asc increasing", "descending desc decreasing", "medium mid moderate",
    "large big", "small little tiny", "fast quick", "cheap inexpensive", "daily day", "weekly week", "monthly month",
    "annual annually yearly year", "child children kid", "people person passenger guest adult traveler",
    "male man men", "female woman women", "price cost", "movie film", "car vehicle automobile", "picture photo image",
    "folder directory dir", "message msg", "actor actress cast starring featuring", "author writer written",
    "weight weigh mass", "height tall", "width wide", "length long", "depth deep", "age old", "speed velocity",
    "minimum min least", "maximum max", "number num count", "walk foot", "drive driven drove", "bike bicycle cycling",
    "funny comedy comic", "animation animated cartoon",
)  # fmt: skip
