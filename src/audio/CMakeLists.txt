tama_layer(audio ON graphics HEADERS sound.hpp)
tama_sources(tama_audio . decode)
tama_device_folder(audio device)
