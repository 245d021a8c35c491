tama_layer(audio ON graphics HEADERS sound.hpp)
tama_sources(tama_audio . decode)
# The samples of a damaged ADPCM file overflow in its decoder, which must only give noise.
target_compile_options(tama_audio PRIVATE -fwrapv)
if(TAMA_PLATFORM STREQUAL web)
  tama_device_folder(audio device device/web EXCEPT device/speaker.cpp)
elseif(TAMA_DEVICES)
  tama_device_folder(audio device)
  # Nearly all of it is miniaudio's code for opening devices, which gains nothing from more.
  target_compile_options(tama_audio_device PRIVATE $<$<CONFIG:Release>:-O1>)
endif()
