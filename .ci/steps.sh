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

# The specs are held against real programs only under bubblewrap, and strace watches them. Without these two,
# the tests that need them are skipped.
install_sandbox() {
  if command -v bwrap >/dev/null && command -v strace >/dev/null; then
    return
  fi
  if [[ $(id -u) == 0 ]] && command -v apt-get >/dev/null; then
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends bubblewrap strace >/dev/null
  else
    echo "install bubblewrap and strace to hold the specs against real programs" >&2
  fi
}
