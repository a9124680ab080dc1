#!/bin/sh
tar -xzOf "$1" greeter.py | python3 - | grep -qx 'Hello, world!'
