tama_sources(tama_core
  cbor.cpp envelope.cpp heap.cpp player.cpp recorder.cpp recording.cpp replay.cpp rewinder.cpp
  snapshots.cpp)
