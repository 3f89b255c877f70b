@tool
extends Node
# Plays the stage's sounds and music.

const _Assets := preload("stage_assets.gd")
const _MOST_VOICES: int = 12
const _FADE_SECONDS: float = 0.15

var _playing: Dictionary = {}
var _music: AudioStreamPlayer
var _voices: Array[AudioStreamPlayer] = []


func play(sound: Dictionary, assets: _Assets, bus: StringName) -> void:
	var asset: String = sound["asset"]
	if asset.is_empty() or not assets.sound(asset):
		return
	var voice := _start(_looped(assets.sound(asset), sound), sound, bus)
	voice.finished.connect(_drop.bind(voice))
	_voices.append(voice)
	if _voices.size() > _MOST_VOICES:
		_drop(_voices[0])


# `sound` is what should be playing, or empty for silence.
func set_music(sound: Dictionary, assets: _Assets, bus: StringName) -> void:
	if sound == _playing:
		return
	_playing = sound
	if _music:
		var fade := _music.create_tween()
		fade.tween_property(_music, "volume_linear", 0.0, _FADE_SECONDS)
		fade.tween_callback(_music.queue_free)
		_music = null
	var asset: String = sound.get("asset", "")
	if not asset.is_empty() and assets.sound(asset):
		_music = _start(_looped(assets.sound(asset), sound), sound, bus)


func _start(stream: AudioStream, sound: Dictionary, bus: StringName) -> AudioStreamPlayer:
	var volume: float = sound["volume"]
	var player := AudioStreamPlayer.new()
	player.stream = stream
	player.bus = bus
	player.volume_linear = minf(volume, 100.0) / 100.0
	player.pitch_scale = sound["pitch"]
	add_child(player)
	player.play()
	return player


func _drop(voice: AudioStreamPlayer) -> void:
	_voices.erase(voice)
	voice.queue_free()


# A copy, since one file may be both music and a sound. It shares the samples.
func _looped(stream: AudioStream, sound: Dictionary) -> AudioStream:
	var loops: bool = sound["loops"]
	var start: float = sound["loop_start"]
	var end: float = sound["loop_end"]
	var wav := stream as AudioStreamWAV
	if wav:
		if loops or wav.loop_mode != AudioStreamWAV.LOOP_DISABLED:
			wav = wav.duplicate()
			wav.loop_mode = AudioStreamWAV.LOOP_FORWARD if loops else AudioStreamWAV.LOOP_DISABLED
			wav.loop_begin = roundi(start * wav.mix_rate)
			var length := wav.get_length()
			wav.loop_end = roundi((minf(end, length) if end > 0.0 else length) * wav.mix_rate) - 1
		return wav
	if not loops:
		return stream
	var ogg: AudioStreamOggVorbis = stream.duplicate()
	ogg.loop = true
	ogg.loop_offset = start
	# Godot ends an Ogg loop only after a number of beats, so the whole loop is made one beat.
	if end > 0.0:
		ogg.bpm = 60.0 / end
		ogg.beat_count = 1
	return ogg
