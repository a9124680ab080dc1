# Data files, as spreadsheets and people save them.
capabilities:
  data.preview:
    description: Show the first rows of a CSV or JSON file as a table
    effect: safe
    priority: medium
    parameters:
      path: &data-file
        type: path
        exists: file
        extensions: [.csv, .tsv, .json, .jsonl, .ndjson]
        required: true
        description: The data file
      count: {type: integer, minimum: 1, default: 10, description: How many rows to show}
    scripts:
      - "{{Python}} -EP -m router.tools.data preview --count={{count}} -- {{path}}"
    examples:
      - preview {{path}}
      - peek at the data in {{path}}
      - csvlook {{path}}
      - df.head() on {{path}}
      - "{{path}} as a table"
      - show the first rows of {{path}}
      - tabulate {{path}}
      - what does the data in {{path}} look like?
      - glimpse the dataset {{path}}
      - sample rows from {{path}}
      - display the leading records of {{path}} in tabular form
      - give me a quick look at the CSV {{path}}
      - let me eyeball a few records in {{path}}
      - top of the table in {{path}}
      - render {{path}} as a grid
      - column -s, -t {{path}} | head
      - xsv table {{path}}
      - I need a sneak peek of the {{path}} spreadsheet
      - show the header and a few rows of {{path}}
      - "{{path}} preview"
      - view the JSON records in {{path}} as rows and columns
      - print the opening entries of the dataset {{path}}
      - a taste of the data in {{path}}
      - pretty table of {{path}}
      - glance at the start of the {{path}} export
      - lay out the beginning of {{path}} in columns
      - skim the initial rows in {{path}}
      - show me some example records from {{path}}
      - first {{count}} rows of {{path}}
      - preview {{count}} records from {{path}}
      - head {{count}} rows of the CSV {{path}}
      - show {{path}} as a table, {{count}} rows only
      - top {{count}} entries in {{path}}
      - "{{path}}: first {{count}} records"
      - tabulate the initial {{count}} items of {{path}}
      - select * from {{path}} limit {{count}}
      - give me a {{count}} row sample of {{path}}
      - df.head({{count}}) for {{path}}
      - peek at {{count}} rows in {{path}}
      - I want to see the leading {{count}} rows of the dataset {{path}}
      - display {{count}} lines of {{path}} in a table
      - from {{path}}, show the first {{count}} objects as a grid
      - can I get a {{count}}-row preview of {{path}}?
      - print a table of the earliest {{count}} records in {{path}}
      - mlr --opprint head -n {{count}} {{path}}
      - "{{count}} sample rows from {{path}} please"
      - what are the first {{count}} rows in {{path}}
      - limit the table view of {{path}} to {{count}} rows
      - just the opening {{count}} data rows of {{path}}
      - quick tabular look at {{path}}, {{count}} entries
      - show the first {{count}} rows of {{path}}
      - view a CSV file as a table
      - display the first rows of a data file
      - pretty-print a CSV file in aligned columns
      - peek at {{path}}
      - 预览 {{path}}
      - 用表格显示 {{path}} 的前几行
      - 看看 {{path}} 的数据长什么样
      - 瞄一眼 {{path}} 开头的几条记录
      - "{{path}} 的表头和样例数据"
      - 显示 {{path}} 的前 {{count}} 行数据
      - 从 {{path}} 取头 {{count}} 条记录看看
      - 把 {{path}} 前 {{count}} 条列成表格
      - 预览 {{count}} 条 {{path}} 里的数据
      - 给我 {{path}} 的 {{count}} 行样本
      - 看看 {{path}} 的前 {{count}} 行数据
      - 用表格显示 {{path}}
    tests:
      - {say: peek at the rows of people.csv, parameters: {path: people.csv}}
      - {say: first 3 rows of people.csv as a table, parameters: {path: people.csv, count: 3}}
      - {say: convert people.csv to yaml, match: false}

  data.stats:
    description: Show the row count and column statistics of a data file
    effect: safe
    priority: medium
    parameters:
      path: *data-file
    scripts:
      - "{{Python}} -EP -m router.tools.data stats -- {{path}}"
    examples:
      - stats {{path}}
      - csvstat {{path}}
      - df.describe() on {{path}}
      - xsv stats {{path}}
      - profile the dataset {{path}}
      - "{{path}} statistics"
      - how many rows are in {{path}}?
      - row count of {{path}}
      - column stats for {{path}}
      - summary statistics of {{path}}
      - min, max and mean of each column in {{path}}
      - describe the columns of {{path}} numerically
      - count the records in {{path}}
      - what are the averages in {{path}}
      - compute descriptive statistics for the table {{path}}
      - how many nulls does each column of {{path}} have
      - what's the shape of the data in {{path}}
      - dimensions of the {{path}} dataset
      - crunch the numbers in {{path}}
      - give me a statistical overview of {{path}}
      - I need per-field aggregates for {{path}}
      - value ranges in {{path}}
      - number of distinct values per column in {{path}}
      - "{{path}}: how many entries and columns?"
      - report the record count and per-column metrics of {{path}}
      - quick EDA on {{path}}
      - analyze the columns in the CSV {{path}}
      - distribution of values in {{path}}
      - missing value counts for {{path}}
      - median and standard deviation for {{path}}
      - data profile of {{path}}
      - nrows {{path}}
      - tally the rows of the spreadsheet {{path}}
      - what types and ranges do the fields of {{path}} have
      - numeric summary of {{path}}
      - how many items does the JSON array in {{path}} hold
      - mlr summary {{path}}
      - select count(*) from {{path}}
      - column cardinality in {{path}}
      - calculate the mean of the numeric fields in {{path}}
      - break down {{path}} column by column with stats
      - for {{path}}, show counts, minimums and maximums
      - how many data points are there in {{path}}
      - run the stats on {{path}}
      - what are the highest and lowest values in {{path}}
      - "{{path}} row total and column averages"
      - I'd like the key figures for the dataset {{path}}
      - characterize the data in {{path}} statistically
      - how many observations does {{path}} contain
      - avg and stddev per column, {{path}}
      - show statistics for all columns of a CSV file
      - print summary statistics of a data file
      - count the rows of a CSV file
      - summarize the data in {{path}}
      - how many rows does {{path}} have
      - 统计 {{path}} 的数据
      - "{{path}} 有多少条记录"
      - 看看 {{path}} 各列的统计信息
      - 算一下 {{path}} 每列的最大值、最小值和平均值
      - "{{path}} 这张表有几行几列"
      - 给 {{path}} 做个描述性统计
      - "{{path}} 里各字段有多少空值"
      - 分析 {{path}} 的数值分布
      - 数据集 {{path}} 的概况和均值
      - 汇总 {{path}} 的行数与列指标
      - 统计一下 {{path}}
      - "{{path}} 各列的均值"
    tests:
      - {say: column statistics for people.csv please, parameters: {path: people.csv}}
      - {say: mean and range of each column in people.csv, parameters: {path: people.csv}}
      - {say: show the git status, match: false}

  data.validate:
    description: Check that a JSON, YAML or TOML file parses
    effect: safe
    priority: medium
    parameters:
      path:
        type: path
        exists: file
        extensions: [.json, .jsonl, .yaml, .yml, .toml]
        required: true
        description: The file to check
    scripts:
      - "{{Python}} -EP -m router.tools.data validate -- {{path}}"
    examples:
      - validate {{path}}
      - jsonlint {{path}}
      - yamllint {{path}}
      - jq empty {{path}}
      - python -m json.tool {{path}} > /dev/null
      - taplo check {{path}}
      - is {{path}} valid JSON?
      - is {{path}} valid YAML
      - does {{path}} parse
      - check that {{path}} is well-formed
      - verify the TOML syntax of {{path}}
      - is the config {{path}} malformed?
      - any syntax errors in the JSON file {{path}}
      - sanity check the YAML in {{path}}
      - make sure {{path}} loads without a parse error
      - did I break the JSON in {{path}}
      - "{{path}} valid?"
      - confirm {{path}} is legal TOML
      - test whether {{path}} can be deserialized
      - is {{path}} parseable
      - I hand-edited {{path}}, does it still parse
      - find the parse error in {{path}}
      - check {{path}} for a trailing comma or missing brace
      - is the YAML indentation in {{path}} broken
      - determine whether {{path}} conforms to JSON syntax
      - syntax check the config file {{path}}
      - is {{path}} corrupt JSON
      - will a YAML parser accept {{path}}
      - "{{path}} validation"
      - run {{path}} through a JSON validator
      - I need to know if {{path}} is syntactically correct
      - "is that yml busted: {{path}}"
      - vet the syntax of the manifest {{path}}
      - are the brackets and quotes balanced in the JSON {{path}}
      - would JSON.parse choke on {{path}}
      - check the well-formedness of {{path}}
      - "{{path}} throws unexpected token, where is it invalid"
      - try parsing {{path}} and tell me if it fails
      - is {{path}} proper TOML
      - ensure the settings file {{path}} is valid
      - double-check the JSON in {{path}} is OK
      - is {{path}} legit YAML
      - verify {{path}} parses cleanly
      - does {{path}} have invalid syntax for a config
      - report whether the document {{path}} is valid JSON, YAML or TOML
      - json check {{path}}
      - yaml syntax {{path}}
      - did I mess up the TOML in {{path}}?
      - can {{path}} be decoded without errors
      - check the validity of {{path}}
      - validate a JSON file
      - check a YAML file for syntax errors
      - check whether a file is valid JSON
      - is {{path}} valid
      - verify the syntax of a TOML file
      - 校验 {{path}}
      - "{{path}} 是合法的 JSON 吗"
      - 检查 {{path}} 的 YAML 语法
      - "{{path}} 能正常解析吗"
      - 验证配置文件 {{path}} 格式是否正确
      - 看看 {{path}} 的 TOML 有没有写错
      - "{{path}} 是不是少了括号或逗号"
      - 确认 {{path}} 没有解析错误
      - 我刚改了 {{path}}，格式没坏吧
      - 判断 {{path}} 是否为有效的 YAML
      - "{{path}} 格式对不对"
    tests:
      - {say: does config.json parse cleanly, parameters: {path: config.json}}
      - {say: check config.json for syntax errors, parameters: {path: config.json}}
      - {say: convert config.json to yaml, match: false}

  data.convert:
    description: Convert a data file between CSV, JSON and YAML
    effect: write
    priority: medium
    parameters:
      path:
        type: path
        exists: file
        extensions: [.csv, .tsv, .json, .jsonl, .yaml, .yml, .toml]
        required: true
        description: The data file to convert
      format: {choices: {csv: [], json: [], yaml: [yml]}, required: true, description: The format to convert to}
    scripts:
      - "{{Python}} -EP -m router.tools.data convert --format={{format}} -- {{path}}"
    examples:
      - convert {{path}} to {{format}}
      - "{{path}} to {{format}}"
      - "{{path}} -> {{format}}"
      - turn {{path}} into {{format}}
      - export {{path}} as {{format}}
      - transform {{path}} into {{format}}
      - save {{path}} in {{format}} format
      - make a {{format}} version of {{path}}
      - translate the data in {{path}} to {{format}}
      - yq -o={{format}} {{path}}
      - dasel -f {{path}} -w {{format}}
      - mlr --o{{format}} cat {{path}}
      - re-encode {{path}} as {{format}}
      - serialize {{path}} to {{format}}
      - I need {{path}} as {{format}}
      - can I get {{path}} in {{format}}?
      - rewrite the records of {{path}} as {{format}}
      - change the file format of {{path}} to {{format}}
      - generate {{format}} from {{path}}
      - produce a {{format}} file out of {{path}}
      - dump {{path}} out as {{format}}
      - transcode {{path}} to {{format}}
      - "{{format}} conversion of {{path}}"
      - migrate the config {{path}} over to {{format}}
      - port {{path}} to {{format}}
      - write the contents of {{path}} in the {{format}} representation
      - switch {{path}} from its current format to {{format}}
      - conv {{path}} {{format}}
      - output {{path}} as a {{format}} file
      - give me the {{format}} equivalent of {{path}}
      - recast the dataset {{path}} as {{format}}
      - flip {{path}} to {{format}}
      - take {{path}} and make it {{format}}
      - the importer only accepts {{format}}, so convert {{path}}
      - emit {{format}} for the data in {{path}}
      - "{{path}} should be {{format}} instead"
      - create a {{format}} export from {{path}}
      - morph {{path}} into {{format}}
      - "to {{format}}: {{path}}"
      - marshal {{path}} into {{format}}
      - convert the spreadsheet {{path}} into a {{format}} document
      - spit {{path}} out in {{format}}
      - reserialize {{path}} using {{format}}
      - I'd like a {{format}} rendition of {{path}}
      - map the rows of {{path}} to {{format}}
      - store the data from {{path}} as {{format}}
      - put {{path}} into {{format}} form
      - using {{path}} as input, write {{format}}
      - please change {{path}} into a {{format}} file
      - express the structure in {{path}} as {{format}}
      - convert a CSV file to JSON
      - convert a JSON file into YAML
      - convert a data file to another format
      - "{{path}} as {{format}}"
      - 把 {{path}} 转成 {{format}}
      - "{{path}} 转 {{format}}"
      - 将 {{path}} 导出为 {{format}} 格式
      - 把 {{path}} 另存为 {{format}}
      - 用 {{path}} 生成一份 {{format}} 文件
      - 我需要 {{format}} 版本的 {{path}}
      - 转换 {{path}} 的格式为 {{format}}
      - 把 {{path}} 里的数据序列化成 {{format}}
      - "{{path}} 改成 {{format}} 格式"
      - 以 {{format}} 格式输出 {{path}}
      - "{{path}} 导出为 {{format}}"
    counter_examples:
      - convert an image to another format
      - convert miles to kilometres
      - convert a video
    tests:
      - {say: turn people.csv into json, parameters: {path: people.csv, format: json}}
      - {say: make a yaml version of config.json, parameters: {path: config.json, format: yaml}}
      - {say: convert 20 dollars to euros, match: false}
