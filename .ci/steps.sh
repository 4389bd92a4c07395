# What .ci/run and .ci/long share. It is sourced in the root of the repository.

# modules lists the directory of each Go module, the root first.
modules=(.)
while IFS= read -r manifest; do
  modules+=("${manifest%/go.mod}")
done < <(find ./*/ -name testdata -prune -o -name go.mod -print)

# step runs a command, and says what it cost.
step() {
  echo "== ${PWD##*/}: ${1##*/} ${*:2}"
  local TIMEFORMAT='   %0R s, of CPU %0U s user and %0S s system'
  time "$@"
}
