#!/bin/sh
# Turns fsync on for a SeaweedFS bucket, and only then makes the bucket. It is safe to run again.
# `weed shell` exits 0 after a command has failed, so each step is read back.
# The S3 gateway of SeaweedFS 4.18 ignores the setting: see the s3 service in compose.yml for what makes a put durable.
set -eu

usage() {
  echo "usage: $0 MASTER BUCKET [SECONDS to keep trying, 120 by default]" >&2
  exit 2
}

[ $# = 2 ] || [ $# = 3 ] || usage
master=$1 bucket=$2 patience=${3:-120}
case $bucket in '' | *[!a-z0-9.-]*) usage ;; esac
case $patience in 0* | *[!0-9]*) usage ;; esac
prefix=/buckets/$bucket/

# Leaves the output in $said. `weed shell` waits for ever for a master that is not there.
ask() {
  if ! said=$(echo "$1" | timeout $((patience < 20 ? patience : 20)) weed shell -master="$master" 2>&1); then
    cause="weed shell got no answer from $master"
    return 1
  fi
  case $said in *'error: '*)
    cause="'$1' failed"
    return 1
    ;;
  esac
}

# One rule to a line, so that another prefix's fsync does not count. The spacing of the JSON varies between builds.
shows_fsync() {
  printf '%s' "$said" | tr -d ' \t\n' | tr '}' '\n' | grep -F "\"locationPrefix\":\"$prefix\"" | grep -qF '"fsync":true'
}

# The first line follows the prompt.
shows_bucket() {
  printf '%s\n' "$said" | sed 's/^[> ]*//' | cut -f 1 | grep -qxF -e "$bucket"
}

attempt() {
  ask "fs.configure -locationPrefix=$prefix -fsync -apply" || return
  # That prints the new rules before it saves them, so its own output proves nothing.
  ask fs.configure || return
  cause="fsync is not on for $prefix after it was set"
  shows_fsync || return

  # Making a bucket that exists would replace its entry, which holds its settings.
  ask s3.bucket.list || return
  if shows_bucket; then return 0; fi
  ask "s3.bucket.create -name $bucket" || return
  ask s3.bucket.list || return
  cause="the bucket is not listed after it was made"
  shows_bucket
}

deadline=$(($(date +%s) + patience))
until attempt; do
  if [ "$(date +%s)" -ge "$deadline" ]; then
    printf '%s\n' "$said" | tail -n 20 >&2
    echo "Gave up on the bucket $bucket after $patience s: $cause." >&2
    exit 1
  fi
  echo "Trying again: $cause." >&2
  sleep 1
done
echo "The bucket $bucket exists, and fsync is on for $prefix."
