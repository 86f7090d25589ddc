#!/usr/bin/env bash
# Plays one whole match with a small open model, on an Ollama server of its own on loopback.
# MODEL is a name for `ollama pull`, or a folder of safetensors to import.
set -euo pipefail
cd "$(dirname "$0")/../.."

model=${MODEL:-smollm2:360m}
command -v ollama >/dev/null || { echo "this needs the program ollama; install it, or add it to PATH" >&2; exit 1; }

work=$(mktemp -d)
export STINY_HOME=$work/home OLLAMA_HOST=127.0.0.1:${PORT:-11577} OLLAMA_MODELS=${OLLAMA_MODELS:-$PWD/bin/models} OLLAMA_CONTEXT_LENGTH=8192 OLLAMA_NO_CLOUD=1
CGO_ENABLED=0 go build -o "$work/stiny" ./cmd/stiny

ollama serve >"$work/ollama.log" 2>&1 &
server=$!
trap 'kill $server' EXIT
sleep 1
until ollama list >/dev/null 2>&1; do
	kill -0 $server || { cat "$work/ollama.log" >&2; exit 1; }
	sleep 1
done

if [ -d "$model" ]; then
	printf 'FROM "%s"\n' "$model" >"$work/Modelfile"
	model=$(basename "$model" | tr '[:upper:]' '[:lower:]')
	ollama create "$model" --file "$work/Modelfile" --quantize q8_0
else
	ollama pull "$model"
fi

# Greedy Shadows soon beat aimless detectives, which keeps the match short on a CPU.
"$work/stiny" run --out "$work/run" --seed 1 --rules classic --shadows bot:greedy --detectives bot:random --seat "ada=ollama:$model?max_output=256"
"$work/stiny" verify "$work/run"
