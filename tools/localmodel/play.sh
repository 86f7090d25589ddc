#!/usr/bin/env bash
# Tries a small open model on both games, on an Ollama server of its own on loopback, and fails if that server cuts a prompt.
# MODEL is a name for `ollama pull`, or a folder of safetensors to import.
set -euo pipefail
cd "$(dirname "$0")/../.."

model=${MODEL:-smollm2:1.7b}
if ! command -v ollama >/dev/null; then
	echo "this needs the program ollama; install it, or add it to PATH" >&2
	exit 1
fi

work=$(mktemp -d)
export STINY_HOME=$work/home
export OLLAMA_HOST=127.0.0.1:${PORT:-11577}
export OLLAMA_MODELS=${OLLAMA_MODELS:-$PWD/bin/models}
export OLLAMA_NO_CLOUD=1
# The server is as it comes, so only the game can give a model more context.
unset OLLAMA_CONTEXT_LENGTH
CGO_ENABLED=0 go build -o "$work/localmodel" ./tools/localmodel

ollama serve >"$work/ollama.log" 2>&1 &
server=$!
trap 'kill $server' EXIT
sleep 1
until ollama list >/dev/null 2>&1; do
	if ! kill -0 $server; then
		cat "$work/ollama.log" >&2
		exit 1
	fi
	sleep 1
done

if [ -d "$model" ]; then
	printf 'FROM "%s"\n' "$model" >"$work/Modelfile"
	model=$(basename "$model" | tr '[:upper:]' '[:lower:]')
	ollama create "$model" --file "$work/Modelfile" --quantize q8_0
else
	ollama pull "$model"
fi

"$work/localmodel" -player "ollama:$model"
if grep -i -E 'truncating input|context limit hit' "$work/ollama.log" >&2; then
	echo "the server cut a prompt" >&2
	exit 1
fi
echo "The server cut no prompt. Its log is $work/ollama.log."
