#!/bin/sh
# Starts $BROWSER in the network namespace of a process, if one is named, and notes its process id.
echo $$ >"$PID_FILE"
# Chromium reads only the last --disable-features, so Playwright's list is extended in place. These
# features render the address bar's pop-up in extra processes, which no test uses.
for argument; do
  shift
  case $argument in --disable-features=*) argument=$argument,WebUIOmniboxPopup,WebUIOmniboxAimPopup ;; esac
  set -- "$@" "$argument"
done
exec ${NAMESPACE_OF:+nsenter --target "$NAMESPACE_OF" --net} "$BROWSER" "$@"
