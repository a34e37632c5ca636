#!/bin/sh
# usage: man-page.sh ROWAN OUT.gz
# Sets the program's own help as a man page, so that the two cannot differ.
set -eu
ROWAN_HOME=$(mktemp -d)
trap 'rm -r "$ROWAN_HOME"' EXIT
export ROWAN_HOME LC_ALL=C.UTF-8 LANGUAGE=en
help=$("$1" help)
{
    cat <<EOF
.TH ROWAN 1 "" "$("$1" --version)"
.SH NAME
rowan \\- answer questions about tables
.SH DESCRIPTION
EOF
    echo "$help" | sed -E -e 's/-/\\-/g' -e 's/^$/.PP/' -e 's/^[A-Z][a-z]+$/.SS &/' \
        -e 's/^  (([^ ]+ )*[^ ]+)  +(.*)/.TP\n.B \1\n\3/'
    cat <<'EOF'
.SH ENVIRONMENT
.TP
.B ROWAN_HOME
One folder for all settings, data and caches.
.TP
.B OPENAI_API_KEY, ANTHROPIC_API_KEY, GEMINI_API_KEY, OPENROUTER_API_KEY
The key for that service.
.SH FILES
.TP
.I ~/.config/rowan
Settings.
.TP
.I ~/.local/share/rowan
Chats, their results, and the local model.
.TP
.I ~/.cache/rowan
Imported tables, which can be read again.
.SH SEE ALSO
The manual is in
.IR /usr/share/doc/rowan/docs .
EOF
} | gzip -9n >"$2"
