# The words that shape a request whatever it asks for. Nothing here belongs to one capability.
#
# `phrases` are regular expressions, one a line, that match whole words in any case, with or without their apostrophes.
# `words` are plain words, which count in all their inflections.
phrases:
  greeting: |
    hey there|hey|hi|hello|yo|ok|okay|dear|嘿|喂|你好|嗨
  delegation: |
    ask|tell|have|get|let|as|让|请|叫|问问|问

  # Said before a request, and no part of it.
  opening: |
    (?:hey|hi|hello|yo)(?: there)?(?: router)?
    router(?=[,:])
    ok(?:ay)?|alright|all right|right(?=,)|so|well|um+|uh+|hm+|oh|ah|oops|ugh|cool|great(?=,)|yeah|yes(?=,)|sorry|btw
    please|pls|plz|kindly|just|now|quickly|quick(?=[,:])|simply|actually|also|maybe|and|then|finally|lastly|instead
    first(?: of all| off)?(?! time| day| \d| few| lines?| rows?| ten| five| three| two| commit\b(?! with| ["']))|next(?=,)|(?:second|third)(?:ly|(?=,))
    (?:can|could|would|will) (?:you|u|ya|we)(?: mind| be able to| be so kind as to| possibly)?
    (?:tell me|show me|remind me|let me (?:know|see)|do you know|(?:i|we)(?:'d like| would like| want| need) to (?:know|see))(?= (?:what|which|who|where|how many|how much))
    do you mind|any chance you (?:can|could)|i was wondering if you could|do me a favou?r(?: and)?|be a dear and
    (?:i|we)(?:'d| would) (?:like|love)(?: you)? to|(?:i|we) (?:just )?(?:want|need)(?: you)? to|i wanna|i gotta
    (?:need|want) to|let's|let us|go ahead and|(?:it's )?time to|be sure to|try to|help me(?: to)?(?= \w+ \w)
    (?:don't|do not) forget to|remember to|why (?:don't|not)(?: you| we)|when you get a (?:chance|sec|second|moment)
    请问|请你?|麻烦你?|劳驾|帮我|帮忙|给我|替我|能不能|可不可以|能否|我想要?|我要|现在(?!几)|首先|先|顺便|最后再|然后|再|那就|好的
  # Said after it.
  closing: |
    please|pls|plz|thanks(?: a lot| in advance)?|thank you|thx|cheers|for me|for us|(?:would|will|can|could) you
    if you (?:can|could|would|don't mind)|real quick|asap|ok(?:ay)?(?=\?)
    谢谢|多谢|好吗|好么|可以吗|行吗|吧|呗|啦
  # Likewise, unless they are the last words of free text.
  adverb: |
    (?<!the )(?<!est )first|beforehand|(?<!for )(?<!not )(?:right )?now|too|as well|afterwards?|instead

  # Between two things to do. What follows `then` is always another step.
  then: |
    (?:and |but )?(?:then )?if (?:it|they|that|those|all|everything)(?:'s|'re| is| are)? (?:pass(?:es)?|works?|succeeds?|green|ok|fine|clean|goes well)(?:,? then)?
    (?:and )?(?:once|when|after) (?:that|it)(?:'s| is) (?:done|finished)|and when (?:done|finished)
    (?:and )?(?:then|after that|afterwards?(?= \w)|after which|followed by|finally|lastly|subsequently)|and next|(?<=, )next
    然后再?|接着|随后|紧接着|最后再|(?<=[，,])最后|(?:完了?|好)?(?:之后|以后)再?(?!的)|完了?再|[完好]?后再|完后|(?<![最然之以稍往前向])后(?![面台端缀续来的边者])|(?<![不别])再(?![次见])
  also: |
    and also|and|plus|as well as|并且|并(?<!合并)(?!到|入|进)|同时|顺便|以及|还有(?![多几哪什没])|和
  but: |
    but|however|但是|但|不过
  before: |
    before|prior to|ahead of
  after: |
    (?:but )?(?:only |right )?after|once|as soon as
  # What follows these runs before what precedes them.
  but_first: |
    (?:but|though) first|but before that|(?:之前|以前)[，,]?先?(?![的那])|前先
  first: |
    first|beforehand
  # Like a comma between the background and the request.
  consequence: |
    (?<=\w )(?<! is )(?<! are )(?<! it )(?<! or )(?<! do )so(?= (?!\w+ (?:can|will|won't|is|are|runs|gets|sees|has)\b|that|i\b|we\b|it\b|they|you|nothing|far|much|many|long|the\b|my\b)\w)|所以
  # Says why, and asks for nothing.
  reason: |
    because|cause(?= i| we| it)|cuz|so that|so (?=i |we |it |they |nothing |\w+ (?:can|will|won't|is|are|runs|gets|sees|has)\b)|since (?=i |we |i'm |it's )|in case|因为
  statement: |
    i(?! (?:want|need|would like|wanna)\b)|i'm|i've|i'll|we(?! (?:want|need)\b)|we're|we've|they|they're|he|she|someone|somebody
    something's|all (?:done|good|set)|gotta|been|(?:that|you) (?:is|was|are|were|looks?)|it|it's|that's|there's|looks? like|seems|(?:just )?(?:got|finished|done|back from|heading|about to)|good (?:morning|afternoon|evening)
    (?:(?:thanks|thank you|apologies) )?for \w+ing|(?!embed|shred)[a-z]{2,}[a-df-z]ed(?= (?:the|an?|my|it|some)\b)
    (?!(?:what|which|who|where|how|why|when|show|list|tell|see|check|find)\b|\w+ (?:the|all|my|this|everything|every|any)\b)(?:(?!(?:what|whatever|that|which|who|if|whether|i|we|you|it|they|sure) )[\w\0'-]+ ){1,3}(?:needs|won't|isn't|is|are|was|were|has|have|looks?|seems?|feels?|keeps?|got|went|said|says|passed|failed|broke)
    (?:the|my|our|this|that|these) (?:[\w'-]+ ){1,2}(?:pass|works?|\w+ed)
  # Straight after a verb, these make it a noun: "deploy failed" tells how a deploy went.
  outcome: |
    (?:just |still |always |never |has |finally )?(?:failed|fails|failing|succeeded|succeeds|worked|works|passed|broke|crashed|hangs|hung|timed out|finished|completed|errored|went|takes|took|got)(?! (?:tests?|jobs?|builds?)\b)
    (?:rejected|refused|denied|aborted|blocked|stuck|missing|broken|done|pending|complete|successful|errors?|failures?|conflicts?|problems?|issues?|in progress)(?= by| again|\W*$)
    (?:[a-z]+ )?(?:is|are|was|were|isn't|aren't|wasn't|didn't|doesn't|won't|did not|does not|looks|seems|keeps? \w+ing|has been|should be)
    .{0,8}(?:失败|成功|出错|报错|被拒|有冲突|太.{1,3})了?$
  # Asks for things to stay as they are.
  keeping: |
    ^(?:keep|leave) [^,;]{1,60} (?:\w{3,}ed|\w+ing|open|as (?:it )?is|as they are|in place|where it is)\W*$
    ^(?:protect|prevent|forbid|disallow)|^(?:保持|防止)
  speaker: |
    i|i'm|i've|we|we're|we've|my \w+|anyone|someone|they|he|she
  listener: |
    you(?:'ve| have|'re| are)?(?: (?:done|finished))?
  pronoun: |
    it|them|that file|that one|those|both|它们|它

  # Starts a clause that must not be done.
  prohibition: |
    don't(?! (?:know|understand|remember|recall|recogni[sz]e|see|have|think)\b)|do not|donot|do n't|never(?! ?mind)|not(?! sure)
    no need (?:to|for)|(?:there's|there is) no need|(?:you|we) (?:shouldn't|should not|mustn't|must not|needn't|don't (?:need|have) to)
    (?:i|we) (?:don't|do not) (?:want|need|wish)(?: you)? to|(?:i|we)(?:'d| would) (?:rather|prefer) not|(?:i|we) (?:won't|will not)
    (?:i'm|i am|we're|we are) not (?:going|ready) to|(?:make sure|be careful) (?:not to|you don't)|better not
    (?:ask|tell|warn|check with) me(?= before|$)|avoid|refrain from|hold off(?: on)?|under no circumstances?|no(?= \w+ing\b)|nor|neither|whatever you do,? don't
    千万别|千万不要|暂时不要?|暂时别|不要(?!了)|不用(?!了)|不必|无需|不需要|不许|不准|禁止|别(?![的人名])|勿|不想
  # Takes back what was asked for.
  retraction: |
    never ?mind|nvm|forget (?:it|that|about)|scratch that|on second thoughts?|no wait|wait,? no|just kidding|not (?:yet|now|today|sure)|(?:or|maybe|guess|better) not
    skip(?:ping)?|hold off|postpone|(?<!but )leave .{1,40} alone|later|tomorrow|some other time
    算了|先不|以后再说
  negation: |
    not|never|no|nothing|none|neither|nor|cannot|without|avoid|refrain
    (?:do|does|did|is|are|was|were|has|have|had|should|would|could|must|need|wo|ca|ai)n't
    不(?![小错同过])|别(?<![分区类级识特告])(?![的人名])|没|勿|无需|禁止
  contrast: |
    just|only|instead|rather|simply|只|就|直接|改为
  alternative: |
    or|nor|或者|或|也别|也不

  # Asks about an action instead of asking for it.
  inquiry: |
    how (?:do|does|did|can|could|should|would|might) (?:i|you|we|one|someone|people)|how to|^why
    ^(?:did|have|had|should|shall|must) (?:i|we|you|anyone|someone|somebody)|^(?:do|will|would) (?:i|we) (?:need to|have to|lose)
    what(?:'s| is| was) the (?:\w+ )?(?:command|syntax|way|flag|option|point|purpose)|(?:which|what) command
    (?:what(?:'s| is)|explain) the difference between(?! .*\0)|what (?:happens|would happen|will happen)|what if
    is it (?:safe|ok|okay|possible|wise|dangerous|bad|a good idea|necessary)|is there a (?:way|command)|when should
    what (?:does|would|will) .{1,60} (?:do|mean)$|(?:explain|teach me|remind me|tell me about) (?:how|what .{1,60} (?:would|does|means))
    怎么(?!样|了|回事|写的)|如何(?!$)|怎样(?!$)|为什么|为啥|什么意思|该不该|要不要|应该.{1,20}吗|会怎样|会怎么样
  # Asks for a thing, which a read can answer.
  lookup: |
    (?:what|which|who) (?:\w+ )?(?:did|have|has|had|was|were)
  question: |
    ^(?:what|what's|which|who|who's|whose|when|where|where's|why|how|how's|is|are|was|were|am|does|did|has|should|shall|would|will)
    ^(?:do|have|had) (?:i|we|you|they)|^(?:can|could|may) (?:i|we|you|they|it|an?|the|this|that|my|anyone|\0+)|(?:tell me|know|wonder(?:ing)?|check|see|sure|ask) (?:if|whether)|whether
    ^(?:explain|describe|define|teach)|(?:thinking|thought) (?:of|about)|^(?:i|we) (?:already|just|might|may|usually|always|once)
    ^(?!能|可以|可否).*吗$|了吗|了没有?|过吗|是否|有没有|是不是|是什么|哪些

  # Narrows or alters an action. Dropping one of these would do something other than what was asked.
  qualifier: |
    except(?: for)?|excluding|exclude|other than|apart from|aside from|besides|minus|but not|all but|but(?! leave| keep)|save for|instead of
    without|skipping|ignoring|omitting|leaving|keeping|preserving|including|unless|if|when (?:ready|possible|needed|necessary|idle)|(?:using|with|prefer(?:ring)?|taking) (?:theirs|ours|mine)|as long as|provided|until|while|whenever
    (?:older|newer|larger|bigger|smaller|longer|shorter|more|less|fewer|greater|earlier|later) than|at (?:least|most)
    force[ds]?|forcefully|forcibly|hard|permanently|interactive(?:ly)?|dry[ -]run|silently|quietly|verbose(?:ly)?|sudo|as root
    ^free (?:up|some)(?= (?:some |more )?(?:disk|space|memory|ram|storage|room))|sorted by|ordered by|grouped by|in reverse|reversed?|case[ -](?:in)?sensitive(?:ly)?|in the background|in parallel
    every (?:\d+ )?(?:second|minute|hour|day|week|time)s?|hourly|daily|weekly|twice|overwrit(?:e|ing)
    除了|除外|以外|之外|排除|跳过|忽略|强制|强行|强推|永久|如果|除非|超过|大于|小于|早于|晚于|保留
  contraction: |
    (?:do|does|did|is|are|was|has|have|should|would|could|wo|ca)n't|(?:what|that|it|there|who|where|how|let|here)'s|i'm|i've|i'd|you're
  # The same, unless a value follows.
  limiter: |
    only|each|per|(?:specific|particular|certain)(?! files?| director| folder)|the rest|the others|half|part of|some of
  multitude: |
    (?:all|both|multiple|several|many|any)(?: of)?(?: the| my| our)?(?: [a-z]+)?? (?!this|its)[a-z]{3,}s
    (?:所有|全部|每个)的?(?!改动|修改|更改|变更|文件|代码|东西|内容|提交)[一-龥]{2}
  # Some other thing than the usual one.
  another: |
    (?:to|into|onto|from|on|in) (?:a (?:new|different|separate|second)|(?:an|some |the )other) [a-z]+
    ^(?:change|set|switch) the default [a-z]+
  # Only some of the files, where no path says which.
  subset: |
    the (?:deleted|removed|renamed|ignored|hidden|untracked|other|remaining|empty) (?:files|ones)
  # What is in a folder, and not the folder.
  inside: |
    (?:files|(?:every|each) file|contents?|everything|anything|changes|edits|code|(?:sub)?(?:director(?:y|ies)|folders?)) (?:in|of|inside|under|within)(?= (?:the )?\0)
  # Something in a file, and not the file.
  portion: |
    (?<!command )lines?|rows?|columns?|words?|characters?|hunks?|headers?|headings?|comments?|functions?|methods?|variables?|imports?|sections?|keys?|fields?
    第.{1,3}[行列段]|[一几空]行
  exception: |
    except(?: for)?|exclud(?:e|ing)|other than|apart from|aside from|besides|minus|but(?: not)?|without|instead of|除了
  # Just before a word that names a file or a branch, these show that it is meant as a name.
  place: |
    (?:in|inside|under|of|into|onto|to|from|on|against|with|vs|branch|folder|directory|dir) $
  label: |
    (?:message|msg|comment|note|title|subject|body|text|contents?|saying|titled|-m)(?: is| of)?[:= ]*$
  # Where text would begin, these go on with the request instead.
  aside: |
    even (?:if|when|though)|(?<=a message )(?:\w+ )?from|unless|if
  wish: |
    should|needs?|wants?|must|ought|ha(?:s|ve) to|can|like|belongs?|goes|is (?:the|my|our)|is where|is to be|time
  # A parameter that is described so may be a bare number.
  numbered: |
    p?ids?|numbers?|versions?
  option: |
    (?<!\S)--?[a-z][\w-]*

words:
  # Grammar, and talk that adds nothing to a request.
  filler: >-
    a an the this that these those it its itself them they their there here i me my mine myself we us our you your u ur ya
    im ive id ill youre youve weve thats theres heres whats wheres whos hows lets is are was were be been being am do does did
    done doing have has had having will would shall should can could may might must to of in on at for from with by into onto
    as about and or so up out over off down back around through along across inside within under via per than then
    what which who whom whose when where why how whether some any anything something all everything every each whole entire
    both lot bit little few much many very really pretty quite just only also too again still already yet now currently current
    right away ever please pls plz kindly thanks thank hey hi hello ok okay well oh um yeah yes sure maybe actually basically
    quick quickly real simply go going gonna wanna gotta ahead want need like let get got give gimme lemme make take put try
    help tell see look know think mind thing stuff one way kind sort sec moment today's own such exactly etc
    if but not no dont s t d m ll re ve
    的 了 吗 呢 吧 啊 呀 哈 嘛 呗 啦 一 下 个 把 将 给 我 你 们 请 帮 这 那 些 在 是 有 都 就 也 还 和 与 到 里 中 上 看 要 想 能 可 以
    会 么 什 啥 它 点 儿 着 过 得 地 来 去 为 对 从 用 让 被 所 全 部 现 当 前 咱 掉 好 做 弄 搞
  # Words that say nothing of which thing is meant, or how.
  general: >-
    show display print list view check run execute perform start launch kick fire do use using call named called
    output report return find fetch grab bring pull provide produce obtain determine identify inspect examine peek glance
    remind say ask wonder curious interested figure work happen sit lie live exist available present existing
    file folder directory dir project repo repository code codebase local locally machine computer system box laptop
    content detail info information overview summary result name new fresh specific specified given particular certain
    full complete total simple plain usual normal regular default standard good nice fine damn darn stupid whatever
    subdirectory subfolder sub pathname filename path recursive recursively hierarchy below beneath terminal screen stdout console
    team teammate human readable located stored contain target immediately rn
    rundown gist breakdown listing look sense idea picture snapshot rest
    latest recent far moment time ready properly correctly possible
  # With few examples, these are unknown, and they still pick out nothing.
  idle: once more entry item another count size new fresh pending safety cup round batch bunch copy latest usual regular nice good
  # On their own, these could mean too many things to change anything.
  vague: >-
    stop reset undo revert clean clear delete remove kill cancel drop wipe fix update sync save restore close quit exit
    abort go run start add apply finish end erase purge nuke rollback redo restart refresh change
  listing: and plus 和 与 跟
  preposition: with by using via from for in on at of to into onto as under over
  # Before a noun, these say what it is like and are no name.
  describing: >-
    oldest newest latest largest biggest smallest last previous next empty hidden temporary duplicate broken stale unused
    remote local global optional bare orphan executable stopped signed annotated merged named called stdout
    every each lowercase uppercase failing passing
  folder: folder directory dir
  article: a an the my our this that
  # Verbs that change things, a line for each kind of change. A capability that knows no verb of a line does none of it.
  doing: |
    add create insert append attach register
    change modify edit update set replace rename alter
    install upgrade
    enable activate resume continue
    restart reboot bounce reload
    encrypt sign lock
  undoing: |
    delete remove erase wipe purge clear flush empty drop destroy prune discard trash uninstall
    stop kill terminate halt quit close disable cancel abort pause suspend
    restore recover undo revert rollback
  # Verbs that leave it to their object to say what is done, as in "run a backup".
  light: run execute perform trigger start create generate new kick
  # The same before "to", as in "set the count to 3".
  setting: set change switch adjust bump
  # These never ask only to see something.
  altering: >-
    renew rotate regenerate fix repair send email forward buy pay approve reject assign deploy publish upload move
    write save export skip hide ignore increase decrease
  particle: on off up down out back away online offline
  # With these, the same nouns may mean the opposite.
  reversing: off out down from away back
  # Verbs that ask to see something, and so never for a change.
  looking: show list display print view count see find search inspect preview describe
  # After these, a word that the capability doesn't know is a restriction.
  restricting: >-
    with by using via from for in on at of to into as only just first last that which whose where whether per between since
    before after under over above below matching containing and or
