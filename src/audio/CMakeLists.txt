tama_layer(audio ON graphics HEADERS sound.hpp)
tama_sources(tama_audio .)
tama_device_folder(audio device)
