"""The programs behind the built-in capabilities. They run as any user's script would, and must start quickly.

A program is a module that ends with `run(...)`: each function that it names is a command, and its keyword arguments are
that command's options. The other modules are what they share:

    program      the command line, and failures      walk, matching   going through files, and choosing among them
    output       tables, sizes and notes             charsets         telling text from binary, and its encoding
    report       telling the router what was done    changes          a change to a text file, or its diff
    withheld     files that a model may not read     targets          writing a file whole or not at all
"""
