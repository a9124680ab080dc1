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
    effect: safe
    hint: &setup Run `router setup` to add the Playwright server. It needs Node.js, and Chromium or Chrome.
    parameters:
      url: {type: url, required: true, description: The address of the page}
    mcp_tools:
      - {server: playwright, tool: browser_navigate, rewrite: *tidy}
    examples:
      - open {{url}}
      - visit {{url}}
      - goto {{url}}
      - browse {{url}}
      - xdg-open {{url}}
      - go to {{url}}
      - navigate to {{url}}
      - open {{url}} in the browser
      - launch {{url}} in Chrome
      - pull up {{url}}
      - bring up the site {{url}}
      - load {{url}} in a tab
      - take me to {{url}}
      - head over to {{url}}
      - point the browser at {{url}}
      - fire up a browser on {{url}}
      - new tab with {{url}}
      - surf to {{url}}
      - hop onto {{url}}
      - jump to the website {{url}}
      - I want to see {{url}} in a browser window
      - view {{url}} in Firefox
      - direct the web browser to the address {{url}}
      - start a browser session at {{url}}
      - page.goto {{url}}
      - driver.get {{url}}
      - chromium {{url}}
      - "{{url}} in the browser, please"
      - can you pop {{url}} open?
      - let's check out {{url}} in the browser
      - spin up Chromium with {{url}}
      - display the URL {{url}} in a web browser
      - follow the address {{url}} in the browser
      - nav to {{url}}
      - open up the webpage {{url}}
      - send the browser to {{url}}
      - I need {{url}} open so I can click around
      - put {{url}} in the address bar
      - browse over to {{url}}
      - "{{url}}, open it"
      - access the web app at {{url}} with the browser
      - show me the site {{url}} in a window
      - get the browser onto {{url}}
      - change the current tab to {{url}}
      - throw {{url}} up in Safari
      - land on the homepage {{url}}
      - google-chrome {{url}}
      - launch the link {{url}}
      - swing by {{url}} in the browser
      - preview the running site at {{url}} in a browser
      - open a web page
      - open a link in the browser
      - launch a browser at a given address
      - open {{url}} in my web browser
      - open a page in a new browser tab
      - 打开 {{url}}
      - 用浏览器访问 {{url}}
      - 跳转到 {{url}}
      - 在新标签页里打开网址 {{url}}
      - 导航到 {{url}}
      - 带我去 {{url}} 这个网站
      - 启动浏览器并进入 {{url}}
      - 把 {{url}} 在浏览器里加载出来
      - 浏览 {{url}}
      - 我想上 {{url}} 看看
      - 用浏览器打开 {{url}}
      - 访问 {{url}}
      - 打开网站 {{url}}
    tests:
      - {say: 'bring up https://example.org in the browser', parameters: {url: "https://example.org"}}
      - {say: 'point the browser at https://example.org/docs', parameters: {url: "https://example.org/docs"}}
      - {say: close the browser, match: false}

  browser.read:
    description: Show what the page open in the browser says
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
    examples:
      - read the page
      - page text
      - read tab
      - what does this page say?
      - what's on the current page
      - read me the open tab
      - show the text of the page that's open
      - dump the visible text from the browser
      - extract the content of the active tab
      - what is the browser showing at the moment
      - tell me what's written on this webpage
      - print the current page's contents
      - document.body.innerText
      - get the words off the loaded page
      - I need the text from the page we're on
      - scrape the tab that's already open
      - output the textual content of the currently displayed page
      - what came up in the browser
      - what does the site say now
      - transcribe the open page
      - grab the copy from this tab
      - let me read what's in the browser window
      - give me the body text of the current site
      - what did the page show after that click
      - which message is displayed on the page
      - read out the rendered page
      - page contents
      - tab text
      - browser read
      - what's in the browser at the moment
      - pull the text out of the open website
      - recite the page I'm looking at
      - return the inner text of the active document
      - see what the loaded site says
      - list the text visible in the tab
      - can you read this web page for me?
      - show the current tab as plain text
      - what are we looking at in the browser
      - read back what's on screen in Chrome
      - spit out the open page's wording
      - I want to know what the page in front of me says
      - echo the browser page into the terminal
      - what text is in the DOM right now
      - check what the open page reads
      - the page has loaded, what does it say
      - report the contents of the present browser view
      - skim the current webpage and give me its text
      - reread the page
      - what's the article in this tab say
      - get the text of the page you just opened
      - 读一下当前页面
      - 这个网页上写了什么
      - 提取已打开页面的文字
      - 浏览器里现在显示的是什么
      - 把当前标签页的内容给我
      - 页面文本
      - 念一下这个页面的内容
      - 输出正在浏览的网页正文
      - 刚打开的那个页面说了啥
      - 读取浏览器中的可见文字
      - 页面上写了什么
      - 读一下当前网页
      - 这个网页讲的啥
    tests:
      - tell me what the open page says
      - read out the current browser tab
      - {say: read README.md, match: false}

  browser.screenshot:
    description: Save a screenshot of a page to a new file
    effect: safe
    as_tool: confirm
    hint: *setup
    parameters:
      url: {type: url, description: The address of the page}
    mcp_tools:
      - &screenshot {server: playwright, tool: browser_take_screenshot, arguments: {scale: css}, files_only: true}
      - {<<: *screenshot, first: {tool: browser_navigate, arguments: {url: "{{url}}"}}}
    examples:
      - screenshot
      - screencap
      - screengrab
      - snap the page
      - take a screenshot
      - capture the current tab
      - save a picture of this page
      - grab an image of the browser window
      - page.screenshot()
      - I need a PNG of the open page
      - snapshot what the browser is showing
      - photograph the page
      - print screen of the tab
      - shoot the current webpage
      - save the rendered viewport to an image file
      - get me a pic of this site
      - can you screenshot that?
      - capture how the page looks right now
      - full page capture
      - make an image of the loaded page for the bug report
      - screen shot please
      - take a still of the active tab
      - export the open page as a picture
      - keep a visual record of this page
      - screenshot {{url}}
      - snap {{url}}
      - take a screenshot of {{url}}
      - capture {{url}} as an image
      - "{{url}} screenshot"
      - save a picture of the site {{url}}
      - render {{url}} to PNG
      - shot-scraper {{url}}
      - playwright screenshot {{url}}
      - chrome --headless --screenshot {{url}}
      - grab a screencap of {{url}}
      - I want an image of what {{url}} looks like
      - make a visual snapshot of {{url}}
      - get a pic of {{url}}
      - write a bitmap image of the page at {{url}} to a new file
      - "{{url}}, take a photo of it"
      - webshot {{url}}
      - could you screengrab {{url}} for me
      - produce a thumbnail image of {{url}}
      - rasterize the webpage {{url}}
      - take a shot of the homepage at {{url}}
      - screen capture of {{url}}
      - for {{url}}, save a page image
      - capture the look of {{url}} in a picture
      - I need a screenshot of {{url}} for the PR
      - generate a PNG showing {{url}}
      - take a screenshot of the page
      - capture a screenshot of a web page
      - save an image of a website
      - 截图
      - 给当前页面截个图
      - 把这个网页保存成图片
      - 截屏浏览器窗口
      - 来一张当前标签页的快照
      - 给 {{url}} 截图
      - 把 {{url}} 存为一张图片
      - 截取 {{url}} 的页面画面
      - "{{url}} 网页快照"
      - 我要一张 {{url}} 的截屏
      - 截个图
      - 给页面截图
      - 把 {{url}} 截屏保存
    tests:
      - snap a picture of this page
      - {say: 'grab a screenshot of https://example.org', parameters: {url: "https://example.org"}}
      - {say: read the open page, match: false}

  browser.click:
    description: Click a button or link on the open page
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
    examples:
      - click {{target}}
      - press {{target}}
      - tap {{target}}
      - hit {{target}}
      - click on {{target}}
      - click the {{target}} button
      - press the button labeled {{target}}
      - follow the {{target}} link
      - select {{target}} on the page
      - choose the {{target}} option
      - tick the {{target}} checkbox
      - toggle the {{target}} switch on the page
      - activate the {{target}} element
      - push the {{target}} button
      - smash that {{target}} button
      - pick {{target}} from the menu
      - page.click {{target}}
      - "{{target}}, click it"
      - give {{target}} a click
      - left-click {{target}}
      - dispatch a click event on {{target}}
      - simulate a mouse click on the element {{target}}
      - I need you to click {{target}} in the browser
      - can you tap on the {{target}} icon?
      - hit the link that says {{target}}
      - go ahead and press {{target}}
      - on the open page, click {{target}}
      - click through to {{target}}
      - expand the {{target}} dropdown
      - check the box next to {{target}}
      - trigger the {{target}} button
      - poke the {{target}} control
      - submit the form using the {{target}} button
      - dismiss the popup by clicking {{target}}
      - in the nav bar, choose {{target}}
      - mouse click {{target}}
      - click where it says {{target}}
      - find the {{target}} button and press it
      - select the {{target}} radio button
      - "{{target}} btn click"
      - cy.contains {{target}} click
      - the {{target}} link needs clicking
      - use the {{target}} button on this site
      - punch the {{target}} button
      - click the {{target}} tab in the web app
      - untick {{target}}
      - open the {{target}} menu item with a click
      - perform a click on the anchor {{target}}
      - let's hit {{target}} on that page
      - accept the dialog with the {{target}} button
      - click a button on the page
      - click the {{target}} link
      - click the {{target}}
      - press the {{target}}
      - click on the {{target}}
      - tap the {{target}}
      - hit the {{target}}
      - 点击 {{target}}
      - 点一下 {{target}} 按钮
      - 按下页面上的 {{target}}
      - 单击 {{target}} 链接
      - 勾选 {{target}}
      - 在网页里选择 {{target}} 这一项
      - 帮我点 {{target}}
      - 把 {{target}} 那个菜单点开
      - 戳一下 {{target}} 图标
      - 模拟鼠标点击元素 {{target}}
      - 点一下 {{target}}
      - 按 {{target}} 按钮
      - 点开 {{target}} 链接
    counter_examples:
      - press a shirt
    tests:
      - {say: 'click on "Create account"', parameters: {target: Create account}}
      - {say: 'press the "Next" button', parameters: {target: Next}}
      - {say: don't click anything, match: false}

  browser.type:
    description: Type text into a field on the open page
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
    examples:
      - type {{text}} into {{target}}
      - type {{text}} in the {{target}} field
      - enter {{text}} in {{target}}
      - fill {{target}} with {{text}}
      - fill in the {{target}} box with {{text}}
      - put {{text}} in the {{target}} input
      - input {{text}} into the {{target}} field
      - write {{text}} in the {{target}} textbox
      - key in {{text}} at {{target}}
      - set the {{target}} field to {{text}}
      - populate {{target}} with {{text}}
      - paste {{text}} into the {{target}} box
      - insert {{text}} in the {{target}} textarea
      - page.fill {{target}} {{text}}
      - send keys {{text}} to {{target}}
      - sendKeys {{target}} {{text}}
      - in the {{target}} field, type {{text}}
      - "{{target}} field: enter {{text}}"
      - fill out {{target}} on the form as {{text}}
      - punch {{text}} into {{target}}
      - stick {{text}} in the {{target}} box
      - drop {{text}} into the {{target}} input on the page
      - I need {{text}} typed into {{target}}
      - can you enter {{text}} for the {{target}}?
      - simulate keystrokes {{text}} on the element {{target}}
      - use {{text}} as the value of the {{target}} form field
      - the {{target}} input should say {{text}}
      - where it asks for {{target}}, put {{text}}
      - complete the {{target}} field with {{text}}
      - supply {{text}} to the {{target}} form control
      - type out {{text}} in the {{target}} bar
      - pop {{text}} into the {{target}} field
      - under {{target}} on the page, write {{text}}
      - "{{text}} goes in the {{target}} box"
      - autofill {{target}} with {{text}}
      - feed {{text}} into the {{target}} input
      - on the open page, type {{text}} in {{target}}
      - enter the string {{text}} into the input labeled {{target}}
      - plug {{text}} into the {{target}} blank
      - jot {{text}} in the {{target}} text area
      - make the {{target}} textbox read {{text}}
      - cy.get {{target}} type {{text}}
      - tap out {{text}} in the {{target}} field
      - for the {{target}} entry, key {{text}}
      - provide {{text}} in the form's {{target}} slot
      - add the text {{text}} to the {{target}} box in the browser
      - give the {{target}} field the value {{text}}
      - into {{target}}, input {{text}}
      - answer the {{target}} prompt on the page with {{text}}
      - please type the words {{text}} inside {{target}}
      - type {{text}} into the {{target}} box
      - enter {{text}} in the {{target}} field
      - 在 {{target}} 里输入 {{text}}
      - 把 {{text}} 填到 {{target}} 输入框
      - 往 {{target}} 里打 {{text}}
      - "{{target}} 一栏填写 {{text}}"
      - 在页面的 {{target}} 文本框键入 {{text}}
      - 将表单的 {{target}} 字段设为 {{text}}
      - 把 {{text}} 粘贴进 {{target}} 框
      - 帮我在 {{target}} 处写上 {{text}}
      - 用 {{text}} 填充 {{target}}
      - 录入 {{text}} 到网页的 {{target}}
      - 往 {{target}} 框填 {{text}}
    tests:
      - {say: 'type "ada" into the "Username" field', parameters: {text: ada, target: Username}}
      - {say: 'fill the "City" box with "Oslo"', parameters: {text: Oslo, target: City}}
      - {say: check the types, match: false}

  browser.close:
    description: Close the browser
    effect: write
    hint: *setup
    mcp_tools:
      - {server: playwright, tool: browser_close, rewrite: {'(?s).*No open tabs.*': closed the browser}}
    examples:
      - close the browser
      - close browser
      - quit browser
      - exit Chrome
      - kill the browser
      - shut the browser down
      - browser.close()
      - driver.quit()
      - end the browser session
      - I'm done browsing
      - dismiss the browser window
      - terminate the browser instance
      - stop the browser
      - get rid of the browser window
      - close all the tabs
      - quit Firefox
      - shut Chromium
      - tear down the headless browser
      - we don't need the browser anymore
      - browser off
      - make the browser go away
      - finish the browsing session
      - can you close that web window?
      - exit out of the browser
      - nuke the browser
      - dispose of the browser and its pages
      - turn off the web browser
      - wrap up the browser session
      - close out Chrome
      - that's all for the browser, shut it
      - put the browser away
      - bail out of the browser
      - halt the automated browser
      - shut down the Playwright browser
      - x out of the browser
      - done with the web page, close it
      - ditch the browser
      - leave the browser and close its window
      - gracefully exit the running web browser
      - browser quit
      - stop browsing
      - close the browser you opened
      - I want the browser closed
      - no more browsing, quit it
      - kill the Chromium window
      - power down the browser
      - close the open website
      - release the browser session
      - please shut every browser window
      - bye browser
      - close Chrome
      - shut the browser
      - 关闭浏览器
      - 把浏览器关了
      - 退出浏览器
      - 结束浏览器会话
      - 不用浏览器了，关掉吧
      - 关掉所有网页窗口
      - 停止浏览
      - 把 Chrome 退了
      - 终止无头浏览器
      - 网页看完了，收起浏览器
      - 关掉浏览器
      - 把网页关了
    tests:
      - we can quit the browser now
      - I'm finished with the browser, close it
      - {say: 'open the browser at https://example.org', match: false}
