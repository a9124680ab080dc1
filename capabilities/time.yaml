capabilities:
  time.now:
    description: Show the current time, here or elsewhere
    effect: safe
    parameters:
      place: {format: timezone, description: "The city, country or time zone"}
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
      - "{{Python}} -EP -m router.tools.clock now -- {{place}}"
    examples:
      - date
      - time
      - now
      - clock
      - what time is it here?
      - current time
      - what's today's date
      - print the system date and time
      - got the time?
      - what day is it today
      - local time please
      - tell me the hour
      - how late is it
      - show the current timestamp
      - Get-Date
      - I've lost track of time, what does the clock say
      - datetime now
      - what's the time here
      - display the present time of day
      - which day of the week is it
      - time check
      - wall clock time
      - time in {{place}}
      - "{{place}} time"
      - what time is it in {{place}}?
      - current local time for {{place}}
      - TZ={{place}} date
      - how late is it over in {{place}}
      - is it morning in {{place}} yet
      - is it still nighttime in {{place}}
      - what do the clocks say in {{place}}
      - "{{place}} clock right now"
      - world clock for {{place}}
      - my teammate is in {{place}}, what time is it there
      - what's the date in {{place}} today
      - give me the present hour in {{place}}
      - now in {{place}}
      - I need to know the time in {{place}} at the moment
      - is it already tomorrow in {{place}}
      - display the current date and time in the {{place}} zone
      - what o'clock is it in {{place}}
      - check the time for the {{place}} office
      - over in {{place}}, what's the hour
      - what day is it in {{place}} currently
      - look up local time in {{place}}
      - is it past midnight in {{place}}
      - how early is it for the folks in {{place}}
      - "{{place}} date and time"
      - tell me the time of day in {{place}}
      - current time, {{place}} timezone
      - display the current date and time
      - print the current time
      - show the date
      - what's the date
      - what's the time in {{place}}
      - show the current time in a given time zone
      - 几点了
      - 现在什么时间
      - 今天几号
      - 今天星期几
      - 显示当前日期和时间
      - "{{place}} 现在几点"
      - 查一下 {{place}} 的当地时间
      - "{{place}} 那边现在是白天还是晚上"
      - "{{place}} 时间"
      - 告诉我此刻 {{place}} 是几点钟
      - "{{place}}现在什么时间"
    counter_examples:
      - set a timer
      - what's the weather
      - show a calendar
    tests:
      - tell me the time in Lisbon
      - what does the clock say right now
      - {say: set a timer for ten minutes, match: false}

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
      - "{{time}} {{source}} to {{destination}}"
      - "{{time}} {{source}} in {{destination}}"
      - convert {{time}} from {{source}} to {{destination}}
      - what is {{time}} {{source}} in {{destination}}?
      - when it's {{time}} in {{source}}, what time is it in {{destination}}
      - translate {{time}} {{source}} time into {{destination}} time
      - "{{destination}} equivalent of {{time}} {{source}}"
      - tz {{time}} {{source}} {{destination}}
      - TZ={{destination}} date -d "{{time}} {{source}}"
      - "{{time}} {{source}} -> {{destination}}"
      - the meeting is at {{time}} {{source}}, when is that in {{destination}}
      - express {{time}} {{source}} as {{destination}} local time
      - I'm in {{destination}}, what's {{time}} {{source}} for me
      - shift {{time}} from the {{source}} zone to the {{destination}} zone
      - "timezone conversion: {{time}}, {{source}} to {{destination}}"
      - what hour in {{destination}} corresponds to {{time}} in {{source}}
      - standup is {{time}} in {{source}}, what's that for the {{destination}} team
      - map {{time}} {{source}} onto {{destination}} time
      - if the deploy starts at {{time}} {{source}}, what will the clock say in {{destination}}
      - from {{source}} to {{destination}}, convert {{time}}
      - give me {{time}} {{source}} in {{destination}} terms
      - how late is {{time}} {{source}} for someone in {{destination}}
      - "{{time}} in {{source}} is what in {{destination}}?"
      - work out the {{destination}} time for {{time}} {{source}}
      - calculate {{time}} {{source}} as seen from {{destination}}
      - change {{time}} {{source}} over to {{destination}}
      - localize {{time}} {{source}} for {{destination}}
      - I need {{time}} {{source}} restated in {{destination}}
      - the log says {{time}} {{source}}, what was that in {{destination}}
      - turn {{time}} {{source}} into {{destination}} time
      - in {{destination}}, when is {{time}} {{source}}
      - "{{source}} {{time}} equals what in {{destination}}"
      - adjust {{time}} from {{source}} time to {{destination}} time
      - what does {{time}} {{source}} come out to in {{destination}}
      - display the time {{time}} of zone {{source}} in zone {{destination}}
      - our call is {{time}} {{source}} time, when should {{destination}} dial in
      - figure out when {{time}} {{source}} falls in {{destination}}
      - "{{time}} {{source}} as {{destination}}"
      - conv {{time}} {{source}} to {{destination}} tz
      - the deadline is {{time}} {{source}}, tell me that in {{destination}}
      - what's the {{destination}} time at {{time}} {{source}}
      - how early would {{time}} in {{source}} be in {{destination}}
      - compute the local hour in {{destination}} given {{time}} in {{source}}
      - apply the time difference from {{source}} to {{destination}} to {{time}}
      - can you put {{time}} {{source}} in the {{destination}} timezone
      - cron fires at {{time}} {{source}}, which is when in {{destination}}?
      - "{{source}} to {{destination}} at {{time}}"
      - for a colleague in {{destination}}, what would {{time}} {{source}} be
      - the webinar kicks off {{time}} {{source}}, {{destination}} time please
      - where does {{time}} {{source}} land on a {{destination}} clock
      - convert a time between time zones
      - what's {{time}} {{source}} time in {{destination}}
      - 把 {{source}} 的 {{time}} 换算成 {{destination}} 时间
      - "{{source}} {{time}} 是 {{destination}} 几点"
      - "{{time}} 从 {{source}} 转到 {{destination}}"
      - "{{source}} 时间 {{time}} 对应 {{destination}} 什么时候"
      - 会议定在 {{source}} {{time}}，{{destination}} 那边是几点
      - 时区转换：{{time}}，{{source}} 到 {{destination}}
      - 我在 {{destination}}，{{source}} 的 {{time}} 是我这里几点
      - 算一下 {{source}} {{time}} 相当于 {{destination}} 的几点钟
      - 按时差把 {{time}} 由 {{source}} 折算到 {{destination}}
      - "{{destination}} 在 {{source}} {{time}} 的时候是几点"
      - "{{source}}的{{time}}对应{{destination}}什么时候"
      - 把{{source}}时间{{time}}换算成{{destination}}时间
    tests:
      - what is 4pm Lisbon time in Seoul
      - convert 08:15 from Chicago to Oslo
      - {say: convert people.csv to json, match: false}
