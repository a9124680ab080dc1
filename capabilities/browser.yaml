# The server writes for a model. These keep what a person needs.
x-tidy: &tidy
  '### Ran Playwright code\n```(?s:.*?)\n```\n?': ""  # it would repeat a typed password
  '(?m)^(- (Console|New console entries): |- Downloading file |- \[Snapshot\]|### |```).*\n?': ""
  '(?m)^- Page URL: (.*)\n- Page Title: (.*)': '\2 (\1)'
  '(?m)^- (Page URL: |(?=HTTP status: ))': ""
  '(?m)^- Downloaded file .* to "([^/].*)"$': 'downloaded ~/\1'  # the server runs in the home folder
  '(?m)^Error: Tool .* does not handle the modal state.\n': ""
  '(?m)^- \[(.*)\]: can be handled by browser_handle_dialog':
    'the page waits on a \1\nanswer with: router call browser.dialog accept=true (or false)'
  '\nCall log:(?s:.*?)- (element is not \w+)(?s:.*)': ' The \1.'
x-playwright: &playwright {server: playwright, rewrite: *tidy}
# Chrome DevTools wants the id of a page, which is the one that it lists as selected.
x-page: &page
  pageId: {tool: list_pages, patterns: '(?m)^(?P<value>\d+): .* \[(?P<label>selected)\]'}
x-on: &on {pageId: selected}
x-chrome: &chrome
  server: chrome-devtools
  lookup: *page
  rewrite: &tidy-chrome {'(?m)^#+ .*\n?': ""}
x-playwright-element: &playwright-element
  tool: browser_snapshot  # a line for each element, such as: - button "Sign in" [ref=e8]
  ignore: &roles [the, button, link, tab, checkbox]
  patterns:
    - '(?m)^\W*(?:button|checkbox|radio|switch|tab|option) "(?P<label>.*)"[^"\n]*?\[ref=(?P<value>\w+)\]'
    - '(?m)^\W*(?:link|menuitem|textbox|combobox) "(?P<label>.*)"[^"\n]*?\[ref=(?P<value>\w+)\]'
    - '(?m)^\W*(?:\w+) "(?P<label>.*)"[^"\n]*?\[ref=(?P<value>\w+)\]'
    - '\[ref=(?P<value>\w+)\][^:\n]*: (?P<label>.+)'
x-playwright-field: &playwright-field
  tool: browser_snapshot
  ignore: &boxes [the, field, box, input, bar, dropdown, menu]
  partial: true
  patterns:
    - '(?m)^\W*(?:textbox|searchbox|combobox|spinbutton) "?(?P<label>.*?)"? ?(?:\[\w+\] )*\[ref=(?P<value>\w+)\]'
x-chrome-element: &chrome-element
  tool: take_snapshot  # a line for each element, such as: uid=1_4 button "Sign in"
  arguments: *on
  ignore: *roles
  patterns:
    - '(?m)^ *uid=(?P<value>\w+) (?:button|checkbox|radio|switch|tab|option) "(?P<label>.*?)"(?: [a-z]|$)'
    - '(?m)^ *uid=(?P<value>\w+) (?:link|menuitem|textbox|combobox) "(?P<label>.*?)"(?: [a-z]|$)'
    - '(?m)^ *uid=(?P<value>\w+) (?!RootWebArea)\w+ "(?P<label>.*?)"(?: [a-z]|$)'
x-chrome-field: &chrome-field
  tool: take_snapshot
  arguments: *on
  ignore: *boxes
  partial: true
  patterns: '(?m)^ *uid=(?P<value>\w+) (?:textbox|searchbox|combobox|spinbutton) "(?P<label>.*?)"(?: [a-z]|$)'
x-element: &element {format: text, required: true, description: The label or reference of the element}

knownServers:
  playwright: {description: "@playwright/mcp", tools: [browser_navigate, browser_snapshot, browser_click, browser_type]}
  chrome-devtools: {description: chrome-devtools-mcp, tools: [navigate_page, take_snapshot, list_pages]}

# Those with a hint are always there. The others are dormant until one of the servers is configured.
capabilities:
  browser.open:
    description: Open a page in the browser
    examples: ["open {{url}}", "visit {{url}} in the browser", "go to the page {{url}}", "在浏览器打开 {{url}}"]
    effect: safe
    hint: &setup Run `router setup` to add the Playwright server. It needs Node.js, and Chromium or Chrome.
    parameters:
      url: {type: url, required: true, description: The address of the page}
      new_tab: {type: boolean, description: In a new tab}
    mcp_tools:
      - {<<: *playwright, tool: browser_navigate, arguments: {url: "{{url}}"}}
      - {<<: *playwright, tool: browser_tabs, when: &new-tab {parameter: {new_tab: "true"}}, arguments: {action: new, url: "{{url}}"}}
      - {<<: *chrome, tool: navigate_page, arguments: {<<: *on, url: "{{url}}"}}
      - {<<: *chrome, tool: new_page, when: *new-tab, arguments: {url: "{{url}}"}}

  browser.read:
    description: Show what the page open in the browser says
    examples: [read the page, what does this page say, show the text of the open tab, 读一下当前网页]
    effect: safe
    as_tool: confirm
    hint: *setup
    mcp_tools:
      - server: playwright
        tool: browser_snapshot
        rewrite:
          <<: *tidy
          '(?im)^( *- textbox "[^"]*(pass(word|phrase|code|wort)|secret|密码)[^"]*".*?\]): .*': '\1: ***'
          ' \[(cursor=\w+|active)\]': ""
          '(?m)^ *- generic \[ref=\w+\]:?$\n?': ""
          '(?m)^( *- )(?:text|(?:generic|paragraph) \[ref=\w+\]): ': '\1'
      - <<: *chrome
        tool: take_snapshot
        arguments: *on
        rewrite:
          <<: *tidy-chrome
          '(?im)^( *uid=\w+ textbox "[^"]*(pass(word|phrase|code|wort)|secret|密码)[^"]*".*? value=).*': '\1***'
          '(?m)^( *)uid=\w+ StaticText "(.*)"$': '\1\2'

  browser.screenshot:
    description: Save a screenshot of a page to a new file
    examples: [take a screenshot, "screenshot {{url}}", save a picture of the page, 给网页截图]
    effect: safe
    as_tool: confirm
    hint: *setup
    parameters:
      url: {type: url, description: The address of the page}
      full_page: {type: boolean, description: "The whole page, not only what is in view"}
      format: {choices: {png: [], jpeg: [jpg], webp: []}, description: The image format}
      target: {format: text, description: Only this element}
      file: {type: path, exists: false, description: The new file}
    mcp_tools:
      - &screenshot
        <<: *playwright
        tool: browser_take_screenshot
        arguments: {scale: css, fullPage: "{{full_page}}", type: "{{format}}", target: "{{target}}", filename: "{{file}}"}
        lookup: {target: *playwright-element}
        files_only: true
        save_to: .
      - {<<: *screenshot, first: {tool: browser_navigate, arguments: {url: "{{url}}"}}}
      - &chrome-screenshot
        <<: *chrome
        tool: take_screenshot
        arguments: {<<: *on, fullPage: "{{full_page}}", format: "{{format}}", uid: "{{target}}", filePath: "{{file}}"}
        lookup: &chrome-uid {<<: *page, uid: *chrome-element}
        files_only: true
        save_to: .
      - {<<: *chrome-screenshot, first: {tool: new_page, arguments: {url: "{{url}}"}}}

  browser.click:
    description: Click a button or link on the open page
    examples: ["click {{target}}", "press the {{target}} button", "follow the {{target}} link", "点击 {{target}}"]
    effect: write
    hint: *setup
    parameters:
      target: {format: text, required: true, description: The label of the button or link to click}
      double: {type: boolean, description: Click twice}
      button: {choices: [left, right, middle], description: The mouse button}
      holding: {type: "list[string]", choices: {Alt: [option], Control: [ctrl], Meta: [cmd, command], Shift: []}, description: Keys to hold down}
    mcp_tools:
      - <<: *playwright
        tool: browser_click
        arguments: {target: "{{target}}", doubleClick: "{{double}}", button: "{{button}}", modifiers: "{{holding}}"}
        lookup: {target: *playwright-element}
      - {<<: *chrome, tool: click, arguments: {<<: *on, uid: "{{target}}", dblClick: "{{double}}"}, lookup: *chrome-uid}

  browser.type:
    description: Type text into a field on the open page
    examples: ["type {{text}} into {{target}}", "fill {{target}} with {{text}}", "enter {{text}} in the {{target}} field", "在 {{target}} 里输入 {{text}}"]
    effect: write
    hint: *setup
    parameters:
      text:
        format: text
        required: true
        description: The text to type
        secret_if:
          target: >-
            (?ix) pass(word|phrase|code|wort) | secret | token | api.?key | card.n | 密码 | 口令 | 验证码
            | \b(pwd?|key|pin|otp|2fa|cv[cv]|ssn)\b | (^|(security|verification|access|recovery|login|time).)code
      target: {format: text, required: true, description: The label of the field to type into}
      submit: {type: boolean, description: Press Enter afterwards}
      slowly: {type: boolean, description: One character at a time}
    mcp_tools:
      - <<: *playwright
        tool: browser_type
        arguments: {target: "{{target}}", text: "{{text}}", submit: "{{submit}}", slowly: "{{slowly}}"}
        lookup: {target: *playwright-field}
      - <<: *chrome
        tool: fill
        arguments: {<<: *on, uid: "{{target}}", value: "{{text}}"}
        lookup: &chrome-box {<<: *page, uid: *chrome-field}

  browser.close:
    description: Close the browser
    examples: [close the browser, quit browser, shut the browser window, 关闭浏览器]
    effect: write
    hint: *setup
    mcp_tools:
      - {server: playwright, tool: browser_close, rewrite: {'(?s).*No open tabs.*': closed the browser}}

  browser.back:
    description: Go back to the previous page in the browser
    examples: [go back one page, browser back, return to the previous page, 浏览器后退]
    effect: safe
    mcp_tools:
      - {<<: *playwright, tool: browser_navigate_back}
      - {<<: *chrome, tool: navigate_page, arguments: {<<: *on, type: back}}

  browser.reload:
    description: Reload the page in the browser
    examples: [reload the page, refresh the tab, load this page again, 刷新页面]
    parameters:
      hard: {type: boolean, description: Without the cache}
    mcp_tools:
      - {<<: *chrome, tool: navigate_page, arguments: {<<: *on, type: reload, ignoreCache: "{{hard}}"}}

  browser.hover:
    description: Move the mouse over an element of the open page
    examples: ["hover over {{target}}", "put the mouse on {{target}}", "mouse over the {{target}} link", "鼠标悬停在 {{target}} 上"]
    parameters: {target: *element}
    mcp_tools:
      - {<<: *playwright, tool: browser_hover, arguments: {target: "{{target}}"}, lookup: {target: *playwright-element}}
      - {<<: *chrome, tool: hover, arguments: {<<: *on, uid: "{{target}}"}, lookup: *chrome-uid}

  browser.select:
    description: Choose an option in a dropdown on the open page
    examples: ["select {{options}} in the {{target}} dropdown", "set the {{target}} dropdown to {{options}}", "pick {{options}} from the {{target}} list", "在 {{target}} 下拉框里选 {{options}}"]
    parameters:
      target: {<<: *element, description: The label or reference of the dropdown}
      options: {type: "list[string]", required: true, description: The options to choose}
    mcp_tools:
      - {<<: *playwright, tool: browser_select_option, arguments: {target: "{{target}}", values: "{{options}}"}, lookup: {target: *playwright-field}}
      - {<<: *chrome, tool: fill, when: {not: {several: options}}, arguments: {<<: *on, uid: "{{target}}", value: "{{options}}"}, lookup: *chrome-box}

  browser.drag:
    description: Drag one element of the open page onto another
    examples: ["drag {{source}} onto {{target}}", "drag and drop {{source}} to {{target}}", "pull {{source}} over to {{target}} with the mouse", "把 {{source}} 拖到 {{target}}"]
    parameters:
      source: {<<: *element, description: The element to drag}
      target: {<<: *element, description: The element to drop it on}
    mcp_tools:
      - <<: *playwright
        tool: browser_drag
        arguments: {startTarget: "{{source}}", endTarget: "{{target}}"}
        lookup: {startTarget: *playwright-element, endTarget: *playwright-element}
      - <<: *chrome
        tool: drag
        arguments: {<<: *on, from_uid: "{{source}}", to_uid: "{{target}}"}
        lookup: {<<: *page, from_uid: *chrome-element, to_uid: *chrome-element}

  browser.key:
    description: Press a key of the keyboard on the open page
    examples: ["press the {{key}} key", "hit {{key}} on the keyboard", "send the keystroke {{key}} to the page", "按下 {{key}} 键"]
    parameters:
      key: {required: true, description: "The key, as Enter or Control+a"}
    mcp_tools:
      - <<: *playwright
        tool: browser_press_key
        values: &keys
          key: {
            enter: Enter, return: Enter, escape: Escape, esc: Escape, Esc: Escape, tab: Tab, space: Space,
            backspace: Backspace, delete: Delete, home: Home, end: End, page up: PageUp, page down: PageDown,
            up: ArrowUp, down: ArrowDown, left: ArrowLeft, right: ArrowRight,
            up arrow: ArrowUp, down arrow: ArrowDown, left arrow: ArrowLeft, right arrow: ArrowRight,
            arrow up: ArrowUp, arrow down: ArrowDown, arrow left: ArrowLeft, arrow right: ArrowRight}
        arguments: {key: "{{key}}"}
      - {<<: *chrome, tool: press_key, values: *keys, arguments: {<<: *on, key: "{{key}}"}}

  browser.upload:
    description: Upload files through the open page's file chooser
    examples: ["upload {{files}} on the page", "attach {{files}} in the file chooser", "give the file picker {{files}}", "在网页上传 {{files}}"]
    as_tool: confirm
    parameters:
      files: {type: "list[path]", required: true, description: The files}
      target: {format: text, description: The field or button that takes them}
    mcp_tools:
      - {<<: *playwright, tool: browser_file_upload, arguments: {paths: "{{files}}"}}
      - {<<: *chrome, tool: upload_file, arguments: {<<: *on, filePaths: "{{files}}", uid: "{{target}}"}, lookup: *chrome-uid}

  browser.dialog:
    description: Accept or dismiss the alert, confirmation or prompt that the page shows
    examples: [answer the browser dialog, deal with the popup on the page, "answer the page's prompt with {{text}}", 处理网页弹窗]
    parameters:
      accept: {type: boolean, required: true, description: Accept it or dismiss it}
      text: {format: text, description: The answer to a prompt}
    mcp_tools:
      - {<<: *playwright, tool: browser_handle_dialog, arguments: {accept: "{{accept}}", promptText: "{{text}}"}}
      - <<: *chrome
        tool: handle_dialog
        values: {accept: {true: accept, false: dismiss}}
        arguments: {<<: *on, action: "{{accept}}", promptText: "{{text}}"}

  browser.wait:
    description: Wait until a text appears on the open page or goes away, or for some time
    examples: ["wait for {{text}} to appear", "wait until the page says {{text}}", "let the page settle for {{time}}", "等页面出现 {{text}}"]
    effect: safe
    parameters:
      text: {format: text, description: The text that should appear}
      gone: {format: text, description: The text that should go away}
      time: {type: integer, format: duration, minimum: 1, description: How long to wait}
    mcp_tools:
      - {<<: *playwright, tool: browser_wait_for, arguments: {text: "{{text}}", textGone: "{{gone}}", time: "{{time}}"}}
      - {<<: *chrome, tool: wait_for, arguments: {<<: *on, text: "{{text}}"}, rewrite: {'(?s)\n#+ .*': ""}}

  browser.find:
    description: Find a text on the open page
    examples: ["find {{text}} on the page", "does this page mention {{text}}", "search the open tab for {{text}}", "在页面上查找 {{text}}"]
    effect: safe
    as_tool: confirm
    parameters:
      text: {format: text, description: The text to find}
      regex: {format: text, description: A regular expression to find}
      count: {type: integer, minimum: 1, description: At most this many matches}
    mcp_tools:
      - {<<: *playwright, tool: browser_find, arguments: {text: "{{text}}", regex: "{{regex}}", maxResults: "{{count}}"}}

  browser.console:
    description: Show the messages in the browser's console
    examples: [show the browser console, what has the page logged, console output of this tab, 查看浏览器控制台]
    effect: safe
    as_tool: confirm
    parameters:
      level: {choices: [error, warning, info, debug], description: The least severe kind to show}
      all: {type: boolean, description: Those of earlier pages too}
    mcp_tools:
      - {<<: *playwright, tool: browser_console_messages, defaults: {level: info}, arguments: {level: "{{level}}", all: "{{all}}"}}
      - <<: *chrome
        tool: list_console_messages
        values: {level: {error: [error], warning: [error, warn], info: [], debug: []}}
        arguments: {<<: *on, types: "{{level}}", includePreservedMessages: "{{all}}"}

  browser.requests:
    description: List the network requests that the open page has made
    examples: [show the page's network requests, what did this page fetch, list the browser's network traffic, 查看页面的网络请求]
    effect: safe
    as_tool: confirm
    parameters:
      filter: {format: word, description: Only addresses that match this}
      static: {type: boolean, description: "Images, fonts and scripts too"}
    mcp_tools:
      - {<<: *playwright, tool: browser_network_requests, defaults: {static: false}, arguments: {static: "{{static}}", filter: "{{filter}}"}}
      - {<<: *chrome, tool: list_network_requests, arguments: *on}

  browser.request:
    description: Show the headers or body of one network request of the open page
    examples: ["show network request {{number}}", "details of the page's request {{number}}", "inspect request {{number}} in the browser", "查看第 {{number}} 个网络请求"]
    effect: safe
    as_tool: confirm
    parameters:
      number: {type: integer, minimum: 1, required: true, description: Its number in the list}
      part: {choices: [request-headers, request-body, response-headers, response-body], description: Only this part}
    mcp_tools:
      - {<<: *playwright, tool: browser_network_request, arguments: {index: "{{number}}", part: "{{part}}"}}
      - {<<: *chrome, tool: get_network_request, arguments: {<<: *on, reqid: "{{number}}"}, rewrite: {'(?m)^#+ ': ""}}

  browser.script:
    description: Run JavaScript in the open page, and show its result
    examples: ["evaluate {{code}} in the page", "run the javascript {{code}} in the browser", "what does {{code}} give in the browser console", "在页面里执行 {{code}}"]
    effect: destructive
    as_tool: confirm
    parameters:
      code: {format: text, required: true, description: An expression or a function}
    mcp_tools:
      - {<<: *playwright, tool: browser_evaluate, arguments: {function: "{{code}}"}}
      - {<<: *chrome, tool: evaluate_script, when: {parameter: {code: ["*) =>*", "*function*"]}}, arguments: {<<: *on, function: "{{code}}"}}
      - {<<: *chrome, tool: evaluate_script, arguments: {<<: *on, function: "() => ({{code}})"}}

  browser.resize:
    description: Set the size of the browser's window
    examples: ["resize the browser to {{width}} by {{height}}", "set the viewport to {{width}}x{{height}}", "make the window {{width}} wide and {{height}} high", "把浏览器窗口调成 {{width}}x{{height}}"]
    parameters:
      width: {type: integer, minimum: 1, required: true, description: The width in pixels}
      height: {type: integer, minimum: 1, required: true, description: The height in pixels}
    mcp_tools:
      - {<<: *playwright, tool: browser_resize, arguments: &size {width: "{{width}}", height: "{{height}}"}}
      - {<<: *chrome, tool: resize_page, arguments: {<<: [*on, *size]}}

  browser.emulate:
    description: Make the open page see dark mode, print, reduced motion, high contrast, or a slow network or CPU
    examples: ["emulate the {{scheme}} color scheme", "switch the page to {{scheme}} mode", "throttle the browser's network to {{network}}", "把页面切换到 {{scheme}} 模式"]
    parameters:
      scheme: {choices: [light, dark], description: The color scheme}
      media: {choices: [screen, print], description: The media type}
      motion: {choices: [reduce, no-preference], description: Reduced motion or not}
      contrast: {choices: [more, no-preference], description: More contrast or not}
      forced_colors: {choices: [active, none], description: Forced colors or not}
      network: {choices: [Offline, Slow 3G, Fast 3G, Slow 4G, Fast 4G], description: The network's speed}
      slowdown: {type: number, minimum: 1, description: How many times slower the CPU is}
    mcp_tools:
      - <<: *playwright
        tool: browser_emulate_media
        arguments: {colorScheme: "{{scheme}}", media: "{{media}}", reducedMotion: "{{motion}}", contrast: "{{contrast}}", forcedColors: "{{forced_colors}}"}
      - <<: *chrome
        tool: emulate
        arguments:
          <<: *on
          colorScheme: "{{scheme}}"
          prefersReducedMotion: "{{motion}}"
          prefersContrast: "{{contrast}}"
          forcedColors: "{{forced_colors}}"
          networkConditions: "{{network}}"
          cpuThrottlingRate: "{{slowdown}}"

  browser.tabs:
    description: List the browser's open tabs
    examples: [list the open tabs, which tabs are open, show the browser's pages, 列出浏览器标签页]
    effect: safe
    as_tool: confirm
    mcp_tools:
      - {<<: *playwright, tool: browser_tabs, arguments: {action: list}}
      - {<<: *chrome, tool: list_pages}

  browser.new_tab:
    description: Open an empty tab in the browser
    examples: [open a new tab, new browser tab, give me a blank tab, 新建标签页]
    effect: safe
    mcp_tools:
      - {<<: *playwright, tool: browser_tabs, arguments: {action: new}}
      - {<<: *chrome, tool: new_page, arguments: {url: "about:blank"}}

  browser.switch_tab:
    description: Switch to another tab of the browser
    examples: ["switch to tab {{number}}", "go to browser tab {{number}}", "bring tab {{number}} to the front", "切换到标签页 {{number}}"]
    effect: safe
    parameters:
      number: &tab {type: integer, minimum: 0, required: true, description: Its number in the list of tabs}
    mcp_tools:
      - {<<: *playwright, tool: browser_tabs, arguments: {action: select, index: "{{number}}"}}
      - {server: chrome-devtools, tool: select_page, arguments: {pageId: "{{number}}"}, rewrite: *tidy-chrome}

  browser.close_tab:
    description: Close one tab of the browser
    examples: [close this tab, "close tab {{number}}", "get rid of browser tab {{number}}", 关闭当前标签页]
    parameters:
      number: {<<: *tab, required: false}
    mcp_tools:
      - {<<: *playwright, tool: browser_tabs, arguments: {action: close, index: "{{number}}"}}
      - {<<: *chrome, tool: close_page, arguments: *on}
      - {server: chrome-devtools, tool: close_page, arguments: {pageId: "{{number}}"}, rewrite: *tidy-chrome}

  browser.trace:
    description: Reload the open page and measure how fast it loads
    examples: [record a performance trace, why is this page slow, measure the page's core web vitals, 分析页面性能]
    mcp_tools:
      - {<<: *chrome, tool: performance_start_trace, arguments: *on}

  browser.audit:
    description: Audit the open page with Lighthouse, for accessibility, SEO and good practice
    examples: [run a lighthouse audit, check this page's accessibility score, audit the page for SEO, 用 Lighthouse 审计页面]
    parameters:
      device: {choices: [desktop, mobile], description: The device to test as}
    mcp_tools:
      - {<<: *chrome, tool: lighthouse_audit, arguments: {<<: *on, device: "{{device}}"}}
