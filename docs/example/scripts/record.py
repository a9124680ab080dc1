"""A hook: reads the event from standard input, and appends its outcome to a log."""

import json
import sys

event = json.load(sys.stdin)
with open(sys.argv[1], "a") as log:
    print(event["parameters"]["version"], "failed" if event["exit_code"] else "released", file=log)
