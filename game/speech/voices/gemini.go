package voices

import (
	"context"
	"mime"
	"strconv"
	"time"
	"unicode/utf8"

	"stiny/ai/llm"
	"stiny/engine"
	"stiny/engine/fault"
	"stiny/game/sound"
)

// Gemini is Google's speech. It costs money, and each request goes through the ledger.
type Gemini struct {
	// ID names the model.
	ID engine.ModelID
	// NewModel makes it for one line, with its price and its budget.
	NewModel func() (*llm.Model, error)
}

// These are the ready-made voices that the cast uses.
var (
	geminiWomen = []string{"Aoede", "Despina", "Erinome", "Gacrux", "Kore", "Laomedeia", "Leda", "Vindemiatrix"}
	geminiMen   = []string{"Achird", "Algenib", "Alnilam", "Charon", "Iapetus", "Orus", "Puck", "Sadachbia", "Schedar", "Zubenelgenubi"}
)

// Name is what a user knows it by.
func (Gemini) Name() string { return "Gemini" }

// Close has nothing to end.
func (Gemini) Close() {}

// Voices makes no request. It fails if there is no key or no price.
func (g Gemini) Voices(context.Context) ([]Voice, error) {
	if _, err := g.NewModel(); err != nil {
		return nil, err
	}
	var voices []Voice
	for _, language := range languages {
		voice := Voice{Language: language, Version: string(g.ID), Acts: true}
		for _, voice.Name = range geminiMen {
			voices = append(voices, voice)
		}
		voice.Woman = true
		for _, voice.Name = range geminiWomen {
			voices = append(voices, voice)
		}
	}
	return voices, nil
}

// Record sends the text as a transcript, with no prompt around it.
func (g Gemini) Record(ctx context.Context, request Request) (sound.Clip, error) {
	// The cap on the reply is several times what the line should take. It bounds what a text could talk the model into.
	const leastTokens, tokensPerCharacter, timeout = 256, 10, 30 * time.Second
	model, err := g.NewModel()
	if err != nil {
		return nil, finalError{err}
	}
	model.MaxOutput = int32(leastTokens + tokensPerCharacter*utf8.RuneCountInString(request.Text))
	model.Timeout = timeout
	response, _, err := model.Ask(ctx, llm.Prompt{User: request.Text, Voice: &llm.Voice{Name: request.Voice.Name, Style: request.Manner}})
	switch {
	case err != nil:
		return nil, finalError{err}
	case response.Unusable == engine.Blocked:
		return nil, errDeclined
	case response.Audio == nil:
		return nil, fault.New("its reply has no sound")
	}
	return decodeAudio(*response.Audio)
}

// decodeAudio reads a WAV file, or bare samples whose type is like "audio/L16;rate=24000".
func decodeAudio(audio llm.Audio) (sound.Clip, error) {
	const usualRate, longestType = 24_000, 60
	if sound.IsWAV(audio.Data) {
		return sound.ReadWAV(audio.Data)
	}
	kind, parameters, _ := mime.ParseMediaType(audio.MIMEType)
	if kind != "audio/l16" && kind != "audio/pcm" {
		return nil, fault.New("its reply is of the type %q, which cannot be played", engine.Clip(audio.MIMEType, longestType))
	}
	rate, err := strconv.Atoi(parameters["rate"])
	if err != nil {
		rate = usualRate
	}
	return sound.ReadPCM(audio.Data, rate)
}
