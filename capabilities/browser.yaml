# The server writes for a model. These keep what a person needs.
x-tidy: &tidy
  '### Ran Playwright code\n```(?s:.*?)\n```\n?': ""  # it would repeat a typed password
  '(?m)^(- (Console|New console entries): |- Downloading file |- \[Snapshot\]|### |```).*\n?': ""
  '(?m)^- Page URL: (.*)\n- Page Title: (.*)': '\2 (\1)'
  '(?m)^- (Page URL: |(?=HTTP status: ))': ""
  '(?m)^- Downloaded file .* to "([^/].*)"$': 'downloaded ~/\1'  # the server runs in the home folder
  '(?m)^Error: Tool .* does not handle the modal state.\n': ""
  '(?m)^- \[(.*)\]: can be handled by browser_handle_dialog':
    'the page waits on a \1\nanswer with: router call playwright.browser_handle_dialog accept=true (or false)'
  '\nCall log:(?s:.*?)- (element is not \w+)(?s:.*)': ' The \1.'
capabilities:
  browser.open:
    description: Open a page in the browser
    examples: ["open {{url}}", "visit {{url}} in the browser", "go to the page {{url}}", "在浏览器打开 {{url}}"]
    effect: safe
    hint: &setup Run `router setup` to add the Playwright server. It needs Node.js, and Chromium or Chrome.
    parameters:
      url: {type: url, required: true, description: The address of the page}
    mcp_tools:
      - {server: playwright, tool: browser_navigate, rewrite: *tidy}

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

  browser.screenshot:
    description: Save a screenshot of a page to a new file
    examples: [take a screenshot, "screenshot {{url}}", save a picture of the page, 给网页截图]
    effect: safe
    as_tool: confirm
    hint: *setup
    parameters:
      url: {type: url, description: The address of the page}
    mcp_tools:
      - &screenshot {server: playwright, tool: browser_take_screenshot, arguments: {scale: css}, files_only: true}
      - {<<: *screenshot, first: {tool: browser_navigate, arguments: {url: "{{url}}"}}}

  browser.click:
    description: Click a button or link on the open page
    examples: ["click {{target}}", "press the {{target}} button", "follow the {{target}} link", "点击 {{target}}"]
    effect: write
    hint: *setup
    parameters:
      target: {format: text, required: true, description: The label of the button or link to click}
    mcp_tools:
      - server: playwright
        tool: browser_click
        rewrite: *tidy
        lookup:
          target:
            tool: browser_snapshot  # a line for each element, such as: - button "Sign in" [ref=e8]
            ignore: [the, button, link, tab, checkbox]
            patterns:
              - '(?m)^\W*(?:button|checkbox|radio|switch|tab|option) "(?P<label>.*)"[^"\n]*?\[ref=(?P<value>\w+)\]'
              - '(?m)^\W*(?:link|menuitem|textbox|combobox) "(?P<label>.*)"[^"\n]*?\[ref=(?P<value>\w+)\]'
              - '(?m)^\W*(?:\w+) "(?P<label>.*)"[^"\n]*?\[ref=(?P<value>\w+)\]'
              - '\[ref=(?P<value>\w+)\][^:\n]*: (?P<label>.+)'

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
    mcp_tools:
      - server: playwright
        tool: browser_type
        rewrite: *tidy
        lookup:
          target:
            tool: browser_snapshot
            ignore: [the, field, box, input, bar]
            partial: true
            patterns:
              - '(?m)^\W*(?:textbox|searchbox|combobox|spinbutton) "?(?P<label>.*?)"? ?(?:\[\w+\] )*\[ref=(?P<value>\w+)\]'

  browser.close:
    description: Close the browser
    examples: [close the browser, quit browser, shut the browser window, 关闭浏览器]
    effect: write
    hint: *setup
    mcp_tools:
      - {server: playwright, tool: browser_close, rewrite: {'(?s).*No open tabs.*': closed the browser}}
