## Why a file cannot be played as a song. Each gives the cause, a semicolon, and the mend.

song-unknown-format = this is damaged, or not a kind of song that the game plays; copy it again, or use AAC, ALAC, Opus, Ogg Vorbis, MP3, WAV or FLAC
song-unknown-encoding = the sound in this file is stored in a way that the game cannot play; save it as MP3 or FLAC
song-protected = the song is copy-protected, so only its shop's own player can play it; use a copy with no protection, such as one from a CD
song-channels = the song has { $count } channels; save it as mono or stereo
song-too-long = the song is longer than the limit of { $minutes } minutes; choose a shorter one, or cut it
song-empty = the song has no sound in it; copy or save it again
song-ends-before-first-beat = the song ends at { $ms } ms, before its first beat; lower `first_beat_ms`
song-damaged = the song is damaged or cut short; copy or save it again
