tama_sources(tama_core content_store.cpp data.cpp SEPARATE toml_reader.cpp)
