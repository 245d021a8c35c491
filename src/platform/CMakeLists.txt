tama_layer(platform ON base)
tama_sources(tama_platform . posix)
