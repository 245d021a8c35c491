tama_layer(audio ON graphics HEADERS sound.hpp)
tama_sources(tama_audio . decode)
tama_device_folder(audio device)
if(TAMA_DEVICES)
  # Nearly all of it is miniaudio's code for opening devices, which gains nothing from more.
  target_compile_options(tama_audio_device PRIVATE $<$<CONFIG:Release>:-O1>)
endif()
