#!/usr/bin/env bash
# Fuzzes each reader for so many seconds, from the samples and from what earlier runs found.
# Usage: run.sh SECONDS [READER...]. An input that fails is kept in build/fuzz/faults.
set -uo pipefail
cd "$(dirname "$0")/../.." || exit
seconds=$1
shift
[ $# -gt 0 ] || set -- game rules map scenario orders army generals list sticks assets ferocity cards photo

samples() {
  case "$1" in
  game) ls tests/data/formats/*/*.galloper tests/data/table/*.galloper ;;
  rules) ls resources/rules/*.galloper-rules ;;
  map) ls tests/data/formats/*/*.galloper-map ;;
  scenario) ls resources/scenarios/* ;;
  orders) ls resources/orders/* ;;
  army) ls resources/samples/*.galloper-army ;;
  generals) ls tests/data/formats/*/generals.json ;;
  list) find tests/data/lists -type f ! -name "swollen*" ;;
  cards) ls tests/data/recorded/* ;;
  photo) ls tests/data/photos/* ;;
  *) ls tests/data/sticks/* ;;
  esac
}

status=0
for reader in "$@"; do
  corpus=build/fuzz/corpus/$reader
  mkdir -p "$corpus" build/fuzz/faults
  samples "$reader" | xargs cp --backup=numbered -t "$corpus"
  # Short, quick inputs are preferred, or a few long ones would take all the time.
  if GALLOPER_READER=$reader build/fuzz/bin/galloper_fuzz "$corpus" -max_total_time="$seconds" -timeout=20 \
    -max_len=16384 -entropic_scale_per_exec_time=1 \
    -artifact_prefix="build/fuzz/faults/$reader-" 2>"build/fuzz/$reader.log"; then
    echo "$reader: $(tail -n 1 "build/fuzz/$reader.log")"
  else
    echo "$reader: FAILED. See build/fuzz/$reader.log"
    status=1
  fi
done
exit $status
