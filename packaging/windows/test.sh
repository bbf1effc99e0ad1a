#!/usr/bin/env bash
# Runs each suite of tests under Wine, beside the packaged program. Usage: test.sh BUILD LIBRARIES [SUITE...]
set -uo pipefail
project=$(cd "$(dirname "$0")/../.." && pwd)
cd "$1" || exit
root=$2/root
shift 2
[ $# -gt 0 ] || mapfile -t all < <(find "$project/tests" -name '*_test.cpp' ! -name 'wakefulness*' -printf '%f\n' | sed 's/_test.cpp//' | sort)
cp -r Galloper/{*.dll,qt.conf,plugins,fonts,translations} "$root/bin/Qt6Test.dll" bin
cp "$root/plugins/platforms/qoffscreen.dll" bin/plugins/platforms
mkdir -p logs bin/lib
cp -r bin/fonts bin/lib
export WINEPREFIX=$PWD/wine WINEDEBUG=-all WINEDLLOVERRIDES=mscoree,mshtml=
wineboot --init 2>/dev/null
# shellcheck disable=SC2016
printf '%s\n' "$@" "${all[@]}" | xargs -P "$(getconf _NPROCESSORS_ONLN)" -I{} sh -c \
  'timeout 600 wine bin/galloper_tests.exe {} -o logs/{}.txt,txt 2>logs/{}.err; status=$?
   echo "{}: $(grep -a Totals logs/{}.txt)"; grep -aE "^(FAIL|SKIP)" logs/{}.txt; [ $status = 0 ]'
