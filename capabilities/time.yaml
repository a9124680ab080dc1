capabilities:
  time.now:
    description: Show the current time, here or elsewhere
    effect: safe
    parameters:
      place: {format: timezone, description: "The city, country or time zone"}
      format: {choices: [iso, date, rfc], description: "As ISO 8601, the date alone, or as in email"}
    native: env TZ={{place}} date
    mcp_tools:
      - server: time
        tool: get_current_time
        arguments: {timezone: "{{place}}"}
        when: {parameter: place}
        rewrite:  # from JSON to the line that the script prints
          &moment '\{\s*"timezone": "(.+)",\s*"datetime": "(.+)T(.{5})(:..)(.+)",\s*"day_of_week": "(\w+)"[^}]*\}':
            '\3\4  \6 \2  \1 (UTC\5)'
    scripts:
      - "{{Python}} -EP -m router.tools.clock now --format={{format}} -- {{place}}"
    examples:
      - what time is it
      - date
      - time in {{place}}
      - 现在几点

  time.convert:
    description: Convert a time from one time zone to another
    effect: safe
    parameters:
      time: {format: time, required: true, description: The time of day to convert}
      source: {format: timezone, required: true, description: The city or time zone to convert from}
      destination: {format: timezone, required: true, description: The city or time zone to convert to}
    mcp_tools:
      - server: time
        tool: convert_time
        arguments: {time: "{{time}}", source_timezone: "{{source}}", target_timezone: "{{destination}}"}
        rewrite:
          *moment : '\3  \6 \2  \1 (UTC\5)'
          '\{\s*"source": (.+),\s*"target": (.+),[^}]*\}': '\1\n\2'
    scripts:
      - "{{Python}} -EP -m router.tools.clock convert -- {{time}} {{source}} {{destination}}"
    examples:
      - convert {{time}} from {{source}} to {{destination}}
      - "{{time}} {{source}} in {{destination}}"
      - when it's {{time}} in {{source}}, what time is it in {{destination}}
      - "{{source}} 的 {{time}} 是 {{destination}} 几点"

  time.from_timestamp:
    description: Turn a Unix timestamp into a date and time
    effect: safe
    parameters:
      timestamp: {type: number, required: true, description: Seconds or milliseconds since 1970}
      place: &place {format: timezone, description: The time zone}
    native: date -d @{{timestamp}}
    scripts:
      - "{{Python}} -EP -m router.tools.clock from-timestamp --zone={{place}} -- {{timestamp}}"
    examples:
      - convert the timestamp {{timestamp}} to a date
      - what date is epoch {{timestamp}}
      - unix time {{timestamp}} in {{place}}
      - 时间戳 {{timestamp}} 是什么时候

  time.timestamp:
    description: Print the Unix timestamp of now, or of a date
    effect: safe
    parameters:
      date: {format: date-time, description: The date and time}
      place: *place
      milliseconds: {type: boolean, flag: --milliseconds, description: In milliseconds}
    scripts:
      - date +%s
      - "{{Python}} -EP -m router.tools.clock timestamp --zone={{place}} {{milliseconds}} -- {{date}}"
    examples:
      - current unix timestamp
      - convert {{date}} to epoch seconds
      - unix time for {{date}}
      - 当前的时间戳

  time.date:
    description: Work out the date some time from now or from another date, with its weekday and week number
    effect: safe
    parameters:
      date: {format: date-time, description: "The date to start from, or to describe"}
      days: {type: integer, description: How many days}
      weeks: {type: integer, description: How many weeks}
      months: {type: integer, description: How many months}
      years: {type: integer, description: How many years}
      hours: {type: integer, description: How many hours}
      minutes: {type: integer, description: How many minutes}
      back: {type: boolean, flag: --back, description: "Ago, or before"}
    scripts:
      - >-
        {{Python}} -EP -m router.tools.clock shift --years={{years}} --months={{months}} --weeks={{weeks}} --days={{days}}
        --hours={{hours}} --minutes={{minutes}} {{back}} -- {{date}}
    examples:
      - what's the date {{days}} days from now
      - add {{weeks}} weeks to {{date}}
      - what day of the week is {{date}}
      - "{{days}} 天后是几号"

  time.between:
    description: Count the days between two dates, or since or until one
    effect: safe
    parameters:
      start: {format: date-time, description: The date to count from}
      end: {format: date-time, description: The date to count to}
    scripts:
      - "{{Python}} -EP -m router.tools.clock between --start={{start}} --end={{end}}"
    examples:
      - days between {{start}} and {{end}}
      - how many days until {{end}}
      - how long has it been since {{start}}
      - "{{start}} 到 {{end}} 相差多少天"

  time.calendar:
    description: Show the calendar of a month or a year
    effect: safe
    parameters:
      period: {format: period, description: The month or year}
    native: cal
    scripts:
      - "{{Python}} -EP -m router.tools.clock calendar -- {{period}}"
    examples:
      - show a calendar
      - cal {{period}}
      - print the month grid for {{period}}
      - 显示 {{period}} 的日历
