#!/bin/sh
# Pins every dependency, for every system, in requirements.lock. Needs uv.
cd "$(dirname "$0")/.." &&
    uv pip compile --quiet --universal --python-version 3.11 --all-extras --no-annotate \
        --custom-compile-command .dev/lock.sh -o requirements.lock pyproject.toml
