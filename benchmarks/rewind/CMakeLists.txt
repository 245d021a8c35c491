tama_sources(tama_bench .)
